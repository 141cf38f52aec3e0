// Short names for unsigned integers, and the bit operations that C++17 lacks.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace cwkit {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

constexpr u32 NONE = ~u32{0};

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

}  // namespace cwkit
