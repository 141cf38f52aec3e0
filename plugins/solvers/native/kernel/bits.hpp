// Sets of letters as bit masks, and the few bit tricks that the kernel needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace cwkit::fill {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

// The search sees only letters below LETTERS; alphabet.hpp spells bigger alphabets in them.
constexpr u32 LETTERS = 32;
using LetterSet = u32;

// Words are stored a byte to a letter, in whole chunks of CHUNK letters.
constexpr u32 CHUNK = sizeof(u64);

constexpr u32 NONE = ~u32{0};

constexpr LetterSet only(u32 letter) { return LetterSet{1} << letter; }

constexpr bool is_single(LetterSet letters) { return (letters & (letters - 1)) == 0; }

constexpr u32 ceil_div(u32 number, u32 divisor) { return (number + divisor - 1) / divisor; }

// Compilers turn this into one instruction where the target has it, and no call where not.
constexpr u32 count_bits(u64 bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return u32((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
}

// `bits` must not be 0.
inline u32 lowest_bit(u64 bits) {
#if defined(__GNUC__) || defined(__clang__)
    return u32(__builtin_ctzll(bits));
#elif defined(_M_X64) || defined(_M_ARM64)
    unsigned long index;
    _BitScanForward64(&index, bits);
    return index;
#else
    return count_bits(~bits & (bits - 1));
#endif
}

// `bits` must not be 0.
inline u32 highest_bit(u32 bits) {
#if defined(__GNUC__) || defined(__clang__)
    return 31 - u32(__builtin_clz(bits));
#else
    unsigned long index;
    _BitScanReverse(&index, bits);
    return index;
#endif
}

// The set bits of a mask, lowest first, for a range-based `for`.
class Bits {
public:
    explicit Bits(u64 bits) : bits_(bits) {}
    Bits begin() const { return *this; }
    Bits end() const { return Bits(0); }
    u32 operator*() const { return lowest_bit(bits_); }
    void operator++() { bits_ &= bits_ - 1; }
    bool operator!=(Bits other) const { return bits_ != other.bits_; }

private:
    u64 bits_;
};

inline const u8* letters_of(const u64* word) { return reinterpret_cast<const u8*>(word); }
inline u8* letters_of(u64* word) { return reinterpret_cast<u8*>(word); }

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

}  // namespace cwkit::fill
