#pragma once

#include <string_view>
#include <vector>

#include "bits.hpp"

namespace cwkit::fill {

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

}  // namespace cwkit::fill
