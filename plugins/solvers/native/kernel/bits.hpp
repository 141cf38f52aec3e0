// Sets of letters as bit masks, and words as chunks of bytes.
#pragma once

#include "integers.hpp"

namespace cwkit::fill {

// The search sees only letters below LETTERS; alphabet.hpp spells bigger alphabets in them.
constexpr u32 LETTERS = 32;
using LetterSet = u32;

// Words are stored a byte to a letter, in whole chunks of CHUNK letters.
constexpr u32 CHUNK = sizeof(u64);

constexpr LetterSet only(u32 letter) { return LetterSet{1} << letter; }

constexpr bool is_single(LetterSet letters) { return (letters & (letters - 1)) == 0; }

constexpr u32 ceil_div(u32 number, u32 divisor) { return (number + divisor - 1) / divisor; }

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

}  // namespace cwkit::fill
