#pragma once

#include <algorithm>

#include "bits.hpp"

namespace cwkit::fill {

// The inner loops in plain C++. avx2.cpp has faster ones that give the very same results.
struct PortableOps {
    // Writes to `out`, which may be `bits`, those of `bits` that are in one of the `sets` or,
    // with `invert`, in none. Returns their number.
    static u32 intersect(const u64* bits, const u64* const* sets, u32 count, bool invert,
                         u32 blocks, u64* out) {
        constexpr u32 STEP = 4;
        const u64 flip = invert ? ~u64{0} : 0;
        u32 size = 0;
        for (u32 block = 0; block < blocks; block += STEP) {
            u64 any[STEP] = {};
            for (u32 set = 0; set < count; set++)
                for (u32 at = 0; at < STEP; at++) any[at] |= sets[set][block + at];
            for (u32 at = 0; at < STEP; at++)
                size += count_bits(out[block + at] = bits[block + at] & (any[at] ^ flip));
        }
        return size;
    }

    // Copies the words that are in a bitset to `out`.
    static void gather(const u64* bits, u32 blocks, const u64* words, u32 chunks, u64* out) {
        for (std::size_t block = 0; block < blocks; block++)
            for (u32 bit : Bits(bits[block]))
                for (u32 chunk = 0; chunk < chunks; chunk++)
                    *out++ = words[(block * 64 + bit) * chunks + chunk];
    }

    // Copies the words whose letters are all allowed to `out`. Returns their number.
    template <u32 CHUNKS>
    static u32 filter(const u64* words, u32 size, u32 chunks, const LetterSet* allowed, u64* out) {
        if (CHUNKS) chunks = CHUNKS;
        u32 kept = 0;
        for (; size--; words += chunks) {
            u32 fits = 1;
            for (u32 at = 0; at < chunks * CHUNK; at++)
                fits &= allowed[at] >> letters_of(words)[at];
            for (u32 chunk = 0; chunk < chunks; chunk++) out[chunk] = words[chunk];
            out += fits * chunks;
            kept += fits;
        }
        return kept;
    }

    // Cuts one chunk's `allowed` down to the letters that the words have there.
    // Returns the positions that lost a letter.
    static u32 support(const u64* words, u32 size, u32 chunks, LetterSet* allowed) {
        LetterSet seen[CHUNK] = {};
        for (; size--; words += chunks)
            for (u32 at = 0; at < CHUNK; at++) seen[at] |= only(letters_of(words)[at]);
        u32 shrunk = 0;
        for (u32 at = 0; at < CHUNK; at++) shrunk |= u32(seen[at] != allowed[at]) << at;
        std::copy_n(seen, CHUNK, allowed);
        return shrunk;
    }
};

}  // namespace cwkit::fill
