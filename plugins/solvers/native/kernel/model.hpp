#pragma once

#include <vector>

#include "lexicon.hpp"

namespace cwkit::fill {

// All slots' positions are numbered in one run, each slot's from the start of a chunk.
// A place is a slot and one of those numbers.
struct Place {
    u32 slot = NONE;
    u32 index = 0;
};

// What stays the same during a search, and is shared by all threads: the indexed words, and
// which slots meet where.
class Model {
public:
    struct Slot {
        const Lexicon* lexicon;
        u32 first;  // the number of its first position
        u32 chunks;
        u32 width;  // its cells
        u32 group;
        u32 scarce;       // its place among the scarce groups, or NONE
        bool many_slots;  // so many slots share its words that the best-fitting ones get used up
    };

    // A group with hardly more words than slots.
    struct ScarceGroup {
        u32 group;
        WordTable words;
        std::vector<u32> slots;
    };

    // The second place is in no slot if the cell is unchecked.
    using Cell = std::array<Place, 2>;

    // Both must outlive the model. Without a grading, words have no grades.
    explicit Model(const Problem& problem, const Grading* grading = nullptr);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    Place grade_place(u32 slot) const { return {slot, slots[slot].first + slots[slot].width}; }

    // Roughly how many of all letters in the words are among `letters`. Never 0.
    float frequency(LetterSet letters) const {
        return (frequencies_[0][letters & 0xFF] + frequencies_[1][letters >> 8 & 0xFF]) +
               (frequencies_[2][letters >> 16 & 0xFF] + frequencies_[3][letters >> 24]);
    }

    const Problem& problem;
    const Grading* grading;
    u32 longest_list;  // a bitset of fewer words than this becomes a list
    std::vector<Slot> slots;
    std::vector<Cell> cells;
    std::vector<Place> crossings;  // by position: the other place of its cell
    std::vector<u8> checked;       // by chunk: the positions that have a crossing
    std::vector<ScarceGroup> scarce_groups;

private:
    void find_scarce_groups();
    void measure_frequencies();

    std::vector<Lexicon> lexicons_;
    float frequencies_[4][256] = {};
};

}  // namespace cwkit::fill
