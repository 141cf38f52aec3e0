#pragma once

#include <array>
#include <vector>

#include "problem.hpp"

namespace cwkit::fill {

// A word's grade, below LETTERS, ranks it for good fills. It is stored as one more letter after
// the word, so the search bounds and filters grades with the code that it has for letters.
struct Grading {
    std::vector<std::vector<u8>> grades;  // by group and word
    std::array<int, LETTERS> value;       // what a word of each grade adds to a fill; it rises
    std::array<float, LETTERS> weight;    // what it counts for when a letter is chosen
};

using LetterWeights = std::array<float, LETTERS>;

// A group of words, packed and indexed for the search.
class Lexicon {
public:
    // Bitsets are a multiple of this many u64 long.
    static constexpr u32 BLOCKS_AT_ONCE = 16;
    // Groups of fewer words have no bitsets, and neither have wider words.
    static constexpr u32 FEWEST_INDEXED = 600;
    static constexpr u32 WIDEST_INDEXED = 32;

    Lexicon(const Problem& problem, u32 group, const Grading* grading);
    Lexicon(Lexicon&&) = default;

    // The bitset of the words that have `letter` at `position`.
    const u64* having(u32 position, u32 letter) const {
        return index_ + std::size_t(position * LETTERS + letter) * blocks;
    }
    const u64* everything() const { return having(positions, 0); }

    u32 size;
    u32 positions;  // the word's letters, and its grade if it has one
    u32 chunks;     // the u64 that a word takes; spare bytes hold letter 0
    u32 blocks;     // the u64 that a bitset takes, or 0 if there are none
    std::vector<u64> words;
    std::vector<LetterSet> present;     // by position, spare ones too
    std::vector<LetterWeights> shares;  // by position: the weight of each letter's words, per word

private:
    void build_index();
    void measure_shares(const Grading* grading);

    std::vector<u64> storage_;
    u64* index_ = nullptr;  // in the storage, at the start of a cache line
};

}  // namespace cwkit::fill
