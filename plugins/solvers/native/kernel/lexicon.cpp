#include "lexicon.hpp"

#include <algorithm>
#include <cstring>

#include "arena.hpp"

namespace cwkit::fill {
namespace {

constexpr u32 BLOCK = 64;
constexpr std::size_t CACHE_LINE = 64;
constexpr u32 SHARE_SAMPLE = 2048;

}  // namespace

Lexicon::Lexicon(const Problem& problem, u32 group_number, const Grading* grading) {
    const Group& group = problem.groups[group_number];
    size = group.size;
    positions = group.width + (grading != nullptr);
    chunks = ceil_div(positions, CHUNK);
    bool indexed = size >= FEWEST_INDEXED && positions <= WIDEST_INDEXED;
    blocks = indexed ? ceil_div(size, BLOCK * BLOCKS_AT_ONCE) * BLOCKS_AT_ONCE : 0;

    words.resize(std::size_t(size) * chunks + OVERRUN);
    for (u32 index = 0; index < size; index++) {
        u8* word = letters_of(&words[std::size_t(index) * chunks]);
        std::memcpy(word, group.word(index).data(), group.width);
        if (grading) word[group.width] = grading->grades[group_number][index];
    }
    present.assign(chunks * CHUNK, only(0));
    std::fill_n(present.begin(), positions, ~LetterSet{0});
    if (!indexed) return;
    build_index();
    measure_shares(grading);
}

void Lexicon::build_index() {
    storage_.resize(std::size_t(positions * LETTERS + 1) * blocks + CACHE_LINE / sizeof(u64));
    index_ = storage_.data() +
             (0 - reinterpret_cast<std::uintptr_t>(storage_.data())) % CACHE_LINE / sizeof(u64);
    std::fill_n(present.begin(), positions, 0);
    const std::size_t step = chunks * CHUNK;
    for (u32 first = 0; first < size; first += BLOCK) {
        u32 count = std::min(BLOCK, size - first), block = first / BLOCK;
        for (u32 position = 0; position < positions; position++) {
            u64 bits[LETTERS] = {};
            const u8* letter = letters_of(words.data()) + first * step + position;
            for (u32 at = 0; at < count; at++) bits[letter[at * step]] |= u64{1} << at;
            LetterSet seen = 0;
            u64* out = &index_[std::size_t(position) * LETTERS * blocks + block];
            for (u32 each = 0; each < LETTERS; each++) {
                out[std::size_t(each) * blocks] = bits[each];
                seen |= LetterSet(bits[each] != 0) << each;
            }
            present[position] |= seen;
        }
        index_[std::size_t(positions) * LETTERS * blocks + block] = ~u64{0} >> (BLOCK - count);
    }
}

// Shares only steer the search, so a sample will do, as long as no letter gets nothing.
void Lexicon::measure_shares(const Grading* grading) {
    const u32 gap = ceil_div(size, SHARE_SAMPLE);
    const float each = float(gap) / float(size);
    shares.resize(positions);
    for (LetterWeights& tally : shares)
        tally.fill(0.5f * each * (grading ? grading->weight[0] : 1));
    for (u32 index = 0; index < size; index += gap) {
        const u8* word = letters_of(&words[std::size_t(index) * chunks]);
        float weight = each * (grading ? grading->weight[word[positions - 1]] : 1);
        for (u32 position = 0; position < positions; position++)
            shares[position][word[position]] += weight;
    }
}

}  // namespace cwkit::fill
