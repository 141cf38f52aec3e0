// The inner loops that gain from AVX-512, as Ice Lake and Zen 4 have it. The rest are AVX2's.
#include "simd.hpp"

#ifdef CWKIT_HAS_AVX512

#include "avx2.hpp"
#include "propagator.hpp"

#define AVX512                                                                     \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,gfni,"   \
                          "avx512vbmi,avx512vbmi2,avx512vpopcntdq")))

namespace cwkit::fill {
namespace {

using Wide = __m512i;
constexpr u32 WIDE_LANES = 8;
constexpr std::int64_t DIAGONAL = std::int64_t(0x8040201008040201);  // bit n of byte n

struct ByteOrders {
    alignas(64) u8 rising[64] = {};
    // Lane n gets byte n of each of a chunk's eight sets, the last set first.
    alignas(64) u8 by_byte[64] = {};

    constexpr ByteOrders() {
        for (u32 at = 0; at < 64; at++) {
            rising[at] = u8(at);
            by_byte[at] = u8(at / 32 * 32 + (7 - at % 8) * 4 + at / 8 % 4);
        }
    }
};
constexpr ByteOrders ORDERS;

// For each letter, the positions that allow it: 32 bytes for each chunk's eight sets.
AVX512 inline Wide positions_by_letter(Wide sets) {
    const Wide bytes = _mm512_permutexvar_epi8(_mm512_load_si512(ORDERS.by_byte), sets);
    return _mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64(DIAGONAL), bytes, 0);
}

struct Avx512Ops : Avx2Ops {
    AVX512 static u32 intersect(const u64* bits, const u64* const* sets, u32 count, bool invert,
                                u32 blocks, u64* out) {
        static_assert(Lexicon::BLOCKS_AT_ONCE == 2 * WIDE_LANES);
        const Wide flip = _mm512_set1_epi64(invert ? -1 : 0);
        Wide sizes = _mm512_setzero_si512();
        for (u32 block = 0; block < blocks; block += 2 * WIDE_LANES) {
            Wide low = _mm512_loadu_si512(bits + block),
                 high = _mm512_loadu_si512(bits + block + WIDE_LANES);
            if (const Wide alive = low | high; _mm512_test_epi64_mask(alive, alive)) {
                Wide any_low = _mm512_setzero_si512(), any_high = any_low;
                for (u32 set = 0; set < count; set++) {
                    any_low |= _mm512_load_si512(sets[set] + block);
                    any_high |= _mm512_load_si512(sets[set] + block + WIDE_LANES);
                }
                low &= any_low ^ flip;
                high &= any_high ^ flip;
                sizes += _mm512_popcnt_epi64(low) + _mm512_popcnt_epi64(high);
            }
            _mm512_storeu_si512(out + block, low);
            _mm512_storeu_si512(out + block + WIDE_LANES, high);
        }
        u64 lanes[WIDE_LANES], size = 0;
        _mm512_storeu_si512(lanes, sizes);
        for (u64 lane : lanes) size += lane;
        return u32(size);
    }

    AVX512 static void gather(const u64* bits, u32 blocks, const u64* words, u32 chunks, u64* out) {
        if (chunks == 1) return gather_fixed<1>(bits, blocks, words, out);
        if (chunks == 2) return gather_fixed<2>(bits, blocks, words, out);
        PortableOps::gather(bits, blocks, words, chunks, out);
    }

    // Lists the words' numbers first, so that no branch depends on how many a block has.
    template <u32 CHUNKS>
    AVX512 static void gather_fixed(const u64* bits, u32 blocks, const u64* words, u64* out) {
        constexpr u32 STRETCH = 64;  // in blocks
        const Wide rising = _mm512_load_si512(ORDERS.rising);
        u16 numbers[STRETCH * 64 + 64];
        for (u32 first = 0; first < blocks; first += STRETCH, words += STRETCH * 64 * CHUNKS) {
            u64 filled = 0;
            for (u32 at = 0, end = std::min(STRETCH, blocks - first); at < end; at += WIDE_LANES) {
                const Wide eight = _mm512_loadu_si512(bits + first + at);
                filled |= u64{_mm512_test_epi64_mask(eight, eight)} << at;
            }
            u32 count = 0;
            for (u32 at : Bits(filled)) {
                const u64 block = bits[first + at];
                const Wide places = _mm512_maskz_compress_epi8(block, rising),
                           start = _mm512_set1_epi16(short(at * 64));
                const u32 size = u32(_mm_popcnt_u64(block));
                _mm512_storeu_si512(numbers + count,
                                    _mm512_cvtepu8_epi16(_mm512_castsi512_si256(places)) | start);
                if (size > 32)
                    _mm512_storeu_si512(
                        numbers + count + 32,
                        _mm512_cvtepu8_epi16(_mm512_extracti64x4_epi64(places, 1)) | start);
                count += size;
            }
#pragma GCC unroll 4
            for (u32 at = 0; at < count; at++, out += CHUNKS)
                std::memcpy(out, words + numbers[at] * CHUNKS, CHUNKS * CHUNK);
        }
    }

    template <u32 CHUNKS>
    AVX512 static u32 filter(const u64* words, u32 size, u32 chunks, const LetterSet* allowed,
                             u64* out) {
        if constexpr (CHUNKS == 0) return Avx2Ops::filter<0>(words, size, chunks, allowed, out);
        else return filter_fixed<CHUNKS>(words, size, allowed, out);
    }

    template <u32 CHUNKS>
    AVX512 static u32 filter_fixed(const u64* words, u32 size, const LetterSet* allowed, u64* out) {
        constexpr std::int64_t UPPER = 0x2020202020202020;  // second chunks use the table's end
        const Wide upper = _mm512_maskz_set1_epi64(0xAA, UPPER);
        const Wide diagonal = _mm512_set1_epi64(DIAGONAL);
        Wide sets = _mm512_zextsi256_si512(load(allowed));
        if constexpr (CHUNKS == 2) sets = _mm512_inserti64x4(sets, load(allowed + CHUNK), 1);
        const Wide barred = ~positions_by_letter(sets);
        u64* end = out;
        const u32 total = size * CHUNKS;
        u32 fits = 0;
        for (u32 at = 0; at < total; at += WIDE_LANES) {
            const Wide eight = _mm512_loadu_si512(words + at);
            Wide faults = _mm512_permutexvar_epi8(CHUNKS == 2 ? eight | upper : eight, barred);
            if constexpr (CHUNKS == 2) faults |= _mm512_shuffle_epi32(faults, _MM_PERM_BADC);
            fits = _mm512_testn_epi64_mask(faults, diagonal);
            _mm512_storeu_si512(end, _mm512_maskz_compress_epi64(__mmask8(fits), eight));
            end += _mm_popcnt_u32(fits);
        }
        const u32 past_the_end = u32(_mm_popcnt_u32(fits >> ((total - 1) % WIDE_LANES + 1)));
        return (u32(end - out) - past_the_end) / CHUNKS;
    }
};

}  // namespace

AVX512 INLINE_ALL bool propagate_with_avx512(Board& board) {
    return Propagator<Avx512Ops>(board).run();
}

}  // namespace cwkit::fill

#endif
