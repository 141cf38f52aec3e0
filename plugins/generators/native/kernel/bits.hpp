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

// How many of `count` bits from `first` on are set.
inline int count_run(const Byte* bytes, int first, int count) {
    int set = 0;
    for (; count > RUN_BITS; first += RUN_BITS, count -= RUN_BITS) [[unlikely]]
        set += std::popcount(read_run(bytes, first, RUN_BITS));
    return set + std::popcount(read_run(bytes, first, count));
}

inline void flip_run(Byte* bytes, int first, int count) {
    const auto flip = [&](int bits) {
        const Bits flipped = load_bits(bytes + (first >> 3)) ^ low_bits(bits) << (first & 7);
        std::memcpy(bytes + (first >> 3), &flipped, sizeof flipped);
    };
    for (; count > RUN_BITS; first += RUN_BITS, count -= RUN_BITS) [[unlikely]]
        flip(RUN_BITS);
    flip(count);
}

// Calls visit(k) for each set bit first + k with k < count.
template <class Visit>
void for_each_bit(const Byte* bytes, int first, int count, Visit visit) {
    const auto visit_run = [&](int done, int bits) {
        for (Bits run = read_run(bytes, first + done, bits); run; run &= run - 1)
            visit(done + std::countr_zero(run));
    };
    int done = 0;
    for (; count - done > RUN_BITS; done += RUN_BITS) [[unlikely]]
        visit_run(done, RUN_BITS);
    visit_run(done, count - done);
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
inline Chunk operator^(Chunk a, Chunk b) {
    return {a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]};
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

inline bool any(const Chunk& chunk) { return (chunk[0] | chunk[1] | chunk[2] | chunk[3]) != 0; }

// Runs a job compiled for the best instructions that the processor has. The result is the same.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(LAYOUT_PORTABLE)
inline const bool HAS_AVX2 =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

template <class Job>
__attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) auto with_avx2(Job job) {
    return job();
}

template <class Job>
__attribute__((noinline)) auto without_avx2(Job job) {
    return job();
}

template <class Job>
auto fastest(Job job) {
    return HAS_AVX2 ? with_avx2(job) : without_avx2(job);
}
#else
template <class Job>
auto fastest(Job job) {
    return job();
}
#endif

}  // namespace cwkit::layout
