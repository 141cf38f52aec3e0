#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include "integers.hpp"

namespace cwkit {

// For hash tables only: it differs with the machine's byte order. Its low bits make a good index.
inline u64 hash_bytes(const void* data, std::size_t size) {
    auto mix = [](u64 value) { return value *= 0x9E3779B97F4A7C15, value ^ value >> 32; };
    const u8* bytes = static_cast<const u8*>(data);
    if (size < sizeof(u32))
        return size ? mix(bytes[0] | bytes[size / 2] << 8 | bytes[size - 1] << 16) : 0;
    auto four = [&](std::size_t at) {
        u32 value;
        std::memcpy(&value, bytes + at, sizeof value);
        return u64{value};
    };
    u64 hash = four(size - sizeof(u32)) << 32;
    for (std::size_t at = 0; at + sizeof(u32) <= size; at += sizeof(u32))
        hash = mix(hash ^ four(at));
    return mix(hash);
}

// A hash table of the numbers of words that lie end to end elsewhere.
class WordTable {
public:
    WordTable(const void* words, std::size_t width, u32 most_words)
        : words_(static_cast<const char*>(words)),
          width_(width),
          numbers_(std::size_t{4} << highest_bit(most_words | 1), NONE) {}

    // Where the word's number is kept. It holds NONE until the caller stores one.
    u32& operator[](std::string_view word) { return numbers_[place_of(word)]; }
    u32 find(std::string_view word) const { return numbers_[place_of(word)]; }

private:
    std::size_t place_of(std::string_view word) const {
        for (std::size_t at = std::size_t(hash_bytes(word.data(), word.size()));; at++) {
            const u32 number = numbers_[at &= numbers_.size() - 1];
            if (number == NONE || std::string_view(words_ + number * width_, width_) == word)
                return at;
        }
    }

    const char* words_;
    std::size_t width_;
    std::vector<u32> numbers_;
};

}  // namespace cwkit
