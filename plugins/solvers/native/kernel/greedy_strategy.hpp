#pragma once

#include "random.hpp"
#include "search.hpp"

namespace cwkit::fill {

// Branches so as to find one fill soon, and a good one if the words have grades. It branches where
// letters and words are few and failures have been many, and tries first the letter that leaves the
// most.
class GreedyStrategy : public Strategy {
public:
    // A letter's priority is multiplied by a random factor of up to (1 + `noise`) squared.
    GreedyStrategy(const Model& model, Random& random, float noise);

    Decision choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override;

    // The board counts as full once these cells are fixed.
    void confine_to(const std::vector<u32>& cells) { cells_ = cells; }
    // Lets the past failures of these slots count for less than new ones.
    void decay_failures(const std::vector<u32>& slots);
    // Makes the next search start at the slots where this one failed, and elsewhere repeat its
    // letters. The cells before `cursor` keep their order.
    void prepare_restart(const Board& board, u32 cursor);
    void try_first(u32 cell, u8 letter) { saved_letters_[cell] = letter; }
    void forget_letters() { saved_letters_.assign(saved_letters_.size(), LETTERS); }

private:
    struct SlotRecord {
        float failures = 0;
        double size_factor = 0;  // scales the domain's size: less for more failures and more cells
        bool failed = false;     // since the last restart
    };

    u32 most_constrained_cell(const Board& board, u32 from, u32 to) const;
    void set_failures(u32 slot, float failures);
    void decay_failures(u32 slot);

    const Model& model_;
    Random& random_;
    float noise_;
    std::vector<u32> cells_;
    std::vector<u8> saved_letters_;    // by cell: a letter to try first, or LETTERS
    std::vector<SlotRecord> records_;  // by slot
};

}  // namespace cwkit::fill
