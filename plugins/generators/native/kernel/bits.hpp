// Bit strings in plain bytes, read and written at any offset.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace cwkit::layout {

static_assert(std::endian::native == std::endian::little,
              "bit n must be in byte n / 8 of a wider load");

using Byte = std::uint8_t;
using Bits = std::uint64_t;

// The longest run of bits that one 64-bit load holds, wherever in a byte it starts.
inline constexpr int RUN_BITS = 56;
inline constexpr int CHUNK_WORDS = 4;
inline constexpr int CHUNK_BYTES = CHUNK_WORDS * sizeof(Bits);

inline Bits load_bits(const Byte* bytes) {
    Bits value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

inline Bits low_bits(int count) { return (Bits{1} << count) - 1; }
inline bool test_bit(const Byte* bytes, int bit) { return bytes[bit >> 3] >> (bit & 7) & 1; }
inline Byte bit_in_byte(int bit) { return static_cast<Byte>(1U << (bit & 7)); }

// `count` bits from `first` on; at most RUN_BITS.
inline Bits read_run(const Byte* bytes, int first, int count) {
    return load_bits(bytes + (first >> 3)) >> (first & 7) & low_bits(count);
}

inline void flip_run(Byte* bytes, int first, int count) {
    for (; count > 0; first += RUN_BITS, count -= RUN_BITS) {
        const Bits run = low_bits(count < RUN_BITS ? count : RUN_BITS) << (first & 7);
        const Bits flipped = load_bits(bytes + (first >> 3)) ^ run;
        std::memcpy(bytes + (first >> 3), &flipped, sizeof flipped);
    }
}

// Calls visit(k) for each set bit first + k with k < count.
template <class Visit>
void for_each_bit(const Byte* bytes, int first, int count, Visit visit) {
    for (int done = 0; done < count; done += RUN_BITS) {
        Bits run = read_run(bytes, first + done, count - done < RUN_BITS ? count - done : RUN_BITS);
        for (; run; run &= run - 1) visit(done + std::countr_zero(run));
    }
}

// 256 bits: one register with AVX2, two with SSE2 or NEON.
#if defined(__GNUC__) && !defined(LAYOUT_PORTABLE)
using Chunk = Bits __attribute__((vector_size(CHUNK_BYTES)));
#else
struct Chunk {
    Bits words[CHUNK_WORDS];
    Bits operator[](int k) const { return words[k]; }
};
inline Chunk operator&(Chunk a, Chunk b) {
    return {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]};
}
inline Chunk operator|(Chunk a, Chunk b) {
    return {a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]};
}
inline Chunk operator~(Chunk a) { return {~a[0], ~a[1], ~a[2], ~a[3]}; }
inline Chunk operator<<(Chunk a, int by) {
    return {a[0] << by, a[1] << by, a[2] << by, a[3] << by};
}
inline Chunk operator>>(Chunk a, int by) {
    return {a[0] >> by, a[1] >> by, a[2] >> by, a[3] >> by};
}
#endif

// By reference, since a vector passed by value has another calling convention with AVX than
// without.
inline void load(Chunk& chunk, const Byte* bytes) { std::memcpy(&chunk, bytes, sizeof chunk); }
inline void store(Byte* bytes, const Chunk& chunk) { std::memcpy(bytes, &chunk, sizeof chunk); }

}  // namespace cwkit::layout
