// The inner loops for AVX2. Only the functions marked here use it, so the file needs no compiler
// flag, and nothing that it shares with other files can come out unfit for older processors.
#pragma once

#include <immintrin.h>

#include <cstring>

#include "lexicon.hpp"
#include "portable.hpp"

#ifdef __GNUC__
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define INLINE_ALL __attribute__((flatten))
#else
#define AVX2
#define INLINE_ALL
#endif

namespace cwkit::fill {

using Vector = __m256i;
constexpr u32 LANES = 4;  // the chunks in a vector

AVX2 inline Vector load(const void* from) {
    return _mm256_loadu_si256(static_cast<const Vector*>(from));
}
AVX2 inline void store(void* to, Vector value) {
    _mm256_storeu_si256(static_cast<Vector*>(to), value);
}

// A chunk's eight letters, each as a set.
AVX2 inline Vector as_sets(const u64* chunk) {
    Vector letters = _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(chunk)));
    return _mm256_sllv_epi32(_mm256_set1_epi32(1), letters);
}

// For each set of lanes, the permutation that moves them to the front.
struct Packings {
    alignas(32) u32 order[1 << LANES][2 * LANES] = {};

    constexpr Packings() {
        for (u32 lanes = 0; lanes < 1 << LANES; lanes++)
            for (u32 half = 0, to = 0; half < 2 * LANES; half++)
                if (lanes >> half / 2 & 1) order[lanes][to++] = half;
    }
};
inline constexpr Packings PACKINGS;

// Tests one chunk of four words at once. It turns the eight sets of letters into a table that
// gives for each letter the positions that bar it, which a byte shuffle can look up.
class ChunkTest {
public:
    AVX2 explicit ChunkTest(const LetterSet* allowed) {
        // Lane n gets byte n of each set, and then each lane's 8 by 8 bits are transposed.
        Vector bytes = _mm256_shuffle_epi8(
            load(allowed), _mm256_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 0,
                                            4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
        Vector table =
            _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        table = swap_bits<7>(table, 0x00AA00AA00AA00AA);
        table = swap_bits<14>(table, 0x0000CCCC0000CCCC);
        table = swap_bits<28>(table, 0x00000000F0F0F0F0);
        // A shuffle looks up 16 letters. The second table corrects the first for the other 16.
        low_ = _mm256_permute2x128_si256(table, table, 0x00);
        high_ = _mm256_xor_si256(low_, _mm256_permute2x128_si256(table, table, 0x11));
    }

    // Zero in the lanes whose letters are all allowed.
    AVX2 Vector faults(Vector chunks) const {
        Vector upper = _mm256_sub_epi8(chunks, _mm256_set1_epi8(16));
        Vector positions =
            _mm256_xor_si256(_mm256_shuffle_epi8(low_, chunks), _mm256_shuffle_epi8(high_, upper));
        return _mm256_andnot_si256(positions, _mm256_set1_epi64x(std::int64_t(0x8040201008040201)));
    }

private:
    template <int DISTANCE>
    AVX2 static Vector swap_bits(Vector bits, std::int64_t lower) {
        Vector differ = _mm256_and_si256(_mm256_xor_si256(bits, _mm256_srli_epi64(bits, DISTANCE)),
                                         _mm256_set1_epi64x(lower));
        return _mm256_xor_si256(_mm256_xor_si256(bits, differ),
                                _mm256_slli_epi64(differ, DISTANCE));
    }

    Vector low_, high_;
};

AVX2 inline u32 zero_lanes(Vector lanes) {
    return u32(
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(lanes, _mm256_setzero_si256()))));
}

struct Avx2Ops {
    AVX2 static u32 intersect(const u64* bits, const u64* const* sets, u32 count, bool invert,
                              u32 blocks, u64* out) {
        const Vector flip = _mm256_set1_epi64x(invert ? -1 : 0), nibble = _mm256_set1_epi8(15);
        const Vector ones = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1,
                                             1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        constexpr u32 VECTORS = Lexicon::BLOCKS_AT_ONCE / LANES;
        Vector sizes = _mm256_setzero_si256();
        for (u32 block = 0; block < blocks; block += Lexicon::BLOCKS_AT_ONCE) {
            Vector any[VECTORS] = {}, counts = _mm256_setzero_si256();
            // In a sorted list, a first letter empties long stretches, whose sets need no fetching.
            Vector alive = _mm256_setzero_si256();
            for (u32 at = 0; at < VECTORS; at++)
                alive = _mm256_or_si256(alive, load(bits + block + at * LANES));
            for (u32 set = _mm256_testz_si256(alive, alive) ? count : 0; set < count; set++)
                for (u32 at = 0; at < VECTORS; at++)
                    any[at] = _mm256_or_si256(any[at], load(sets[set] + block + at * LANES));
            for (u32 at = 0; at < VECTORS; at++) {
                Vector kept = _mm256_and_si256(load(bits + block + at * LANES),
                                               _mm256_xor_si256(any[at], flip));
                store(out + block + at * LANES, kept);
                Vector low = _mm256_shuffle_epi8(ones, _mm256_and_si256(kept, nibble));
                Vector high =
                    _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16(kept, 4), nibble));
                counts = _mm256_add_epi8(counts, _mm256_add_epi8(low, high));
            }
            sizes = _mm256_add_epi64(sizes, _mm256_sad_epu8(counts, _mm256_setzero_si256()));
        }
        u64 lanes[LANES];
        store(lanes, sizes);
        return u32(lanes[0] + lanes[1] + lanes[2] + lanes[3]);
    }

    AVX2 static void gather(const u64* bits, u32 blocks, const u64* words, u32 chunks, u64* out) {
        if (chunks == 1) return gather_fixed<1>(bits, blocks, words, out);
        if (chunks == 2) return gather_fixed<2>(bits, blocks, words, out);
        PortableOps::gather(bits, blocks, words, chunks, out);
    }

    // Copies a block's words four at a time, and then steps back over those that were not there.
    // Few blocks have more, so the processor can predict the loops.
    template <u32 CHUNKS>
    AVX2 static void gather_fixed(const u64* bits, u32 blocks, const u64* words, u64* out) {
        for (u32 first = 0; first < blocks; first += 64) {
            u64 filled = 0;
            for (u32 at = 0, end = std::min(64u, blocks - first); at < end; at += LANES)
                filled |= u64{zero_lanes(load(bits + first + at)) ^ 15} << at;
            for (u32 at : Bits(filled)) {
                u64 block = bits[first + at];
                const u64* from = words + std::size_t(first + at) * 64 * CHUNKS;
                u64* to = out;
                out += _mm_popcnt_u64(block) * CHUNKS;
                do {
                    for (u32 copy = 0; copy < 4; copy++, to += CHUNKS, block = _blsr_u64(block))
                        std::memcpy(to, from + (_tzcnt_u64(block) & 63) * CHUNKS, CHUNKS * CHUNK);
                } while (block);
            }
        }
    }

    template <u32 CHUNKS>
    AVX2 static u32 filter(const u64* words, u32 size, u32 chunks, const LetterSet* allowed,
                           u64* out) {
        if constexpr (CHUNKS == 1) return filter_short(words, size, allowed, out);
        if constexpr (CHUNKS == 2) return filter_medium(words, size, allowed, out);
        u32 kept = 0;
        for (; size--; words += chunks) {
            Vector faults = _mm256_setzero_si256();
            for (u32 chunk = 0; chunk < chunks; chunk++) {
                out[chunk] = words[chunk];
                faults = _mm256_or_si256(faults, _mm256_andnot_si256(load(allowed + chunk * CHUNK),
                                                                     as_sets(words + chunk)));
            }
            u32 fits = u32(_mm256_testz_si256(faults, faults));
            out += fits * chunks;
            kept += fits;
        }
        return kept;
    }

    AVX2 static u32 filter_short(const u64* words, u32 size, const LetterSet* allowed, u64* out) {
        const ChunkTest test(allowed);
        u64* end = out;
        u32 fits = 0;
        for (u32 at = 0; at < size; at += LANES) {
            Vector four = load(words + at);
            fits = zero_lanes(test.faults(four));
            store(end, _mm256_permutevar8x32_epi32(four, load(PACKINGS.order[fits])));
            end += _mm_popcnt_u32(fits);
        }
        return u32(end - out) - past_the_end(fits, size);
    }

    AVX2 static u32 filter_medium(const u64* words, u32 size, const LetterSet* allowed, u64* out) {
        const ChunkTest front(allowed), back(allowed + CHUNK);
        u64* end = out;
        u32 fits = 0;
        for (u32 at = 0; at < size; at += LANES, words += 2 * LANES) {
            Vector a = load(words), b = load(words + LANES);
            Vector faults = _mm256_or_si256(front.faults(_mm256_unpacklo_epi64(a, b)),
                                            back.faults(_mm256_unpackhi_epi64(a, b)));
            fits = zero_lanes(_mm256_permute4x64_epi64(faults, 0xD8));
            for (u32 lane = 0; lane < LANES; lane++) {
                std::memcpy(end, words + 2 * lane, 2 * CHUNK);
                end += 2 * (fits >> lane & 1);
            }
        }
        return u32(end - out) / 2 - past_the_end(fits, size);
    }

    // How many of the last four that fit were not words of the list, but what lay behind it.
    AVX2 static u32 past_the_end(u32 fits, u32 size) {
        return u32(_mm_popcnt_u32(fits >> ((size - 1) % LANES + 1)));
    }

    AVX2 static u32 support(const u64* words, u32 size, u32 chunks, LetterSet* allowed) {
        // The last three words come first; taking some twice does no harm.
        Vector seen = _mm256_setzero_si256();
        for (u32 back = 1; back < 4; back++)
            seen = _mm256_or_si256(
                seen, as_sets(words + std::size_t(size - std::min(size, back)) * chunks));
        for (u32 left = size / 4; left--; words += 4 * chunks) {
            Vector a = _mm256_or_si256(as_sets(words), as_sets(words + chunks));
            Vector b = _mm256_or_si256(as_sets(words + 2 * chunks), as_sets(words + 3 * chunks));
            seen = _mm256_or_si256(seen, _mm256_or_si256(a, b));
        }
        Vector same = _mm256_cmpeq_epi32(seen, load(allowed));
        store(allowed, seen);
        return u32(_mm256_movemask_ps(_mm256_castsi256_ps(same))) ^ 0xFF;
    }
};

}  // namespace cwkit::fill
