#pragma once

#include "random.hpp"
#include "search.hpp"

namespace cwkit::fill {

// Heads for one fill, and a good one if the words have grades. It branches where letters and
// words are few and failures have been many, and tries first the letter that leaves the most.
class Greedy : public Strategy {
public:
    // A letter's promise is multiplied by a random factor of up to (1 + `noise`) squared.
    Greedy(const Model& model, Random& random, float noise);

    Verdict choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override;

    // The board counts as full once these cells are fixed.
    void confine_to(const std::vector<u32>& cells) { cells_ = cells; }
    // Lets the past failures of these slots count for less than new ones.
    void forgive(const std::vector<u32>& slots);
    // Makes the next search start where this one got stuck, and elsewhere repeat its letters.
    // The cells before `cursor` keep their order.
    void learn_from(const Board& board, u32 cursor);
    void drop_habits() { habits_.assign(habits_.size(), LETTERS); }

private:
    struct Record {
        float blame = 0;
        double ease = 0;      // falls as the blame rises, and is less for long slots
        bool failed = false;  // since the last lesson
    };

    u32 tightest_cell(const Board& board, u32 from, u32 to) const;
    void set_blame(u32 slot, float blame);

    const Model& model_;
    Random& random_;
    float noise_;
    std::vector<u32> cells_;
    std::vector<u8> habits_;       // by cell: a letter to try first, or LETTERS
    std::vector<Record> records_;  // by slot
};

}  // namespace cwkit::fill
