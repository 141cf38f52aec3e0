#pragma once

#include "greedy_strategy.hpp"
#include "patch.hpp"

namespace cwkit::fill {

// Improves a fill by clearing a patch round a poor word and searching it for a better refill,
// again and again. The board's model must have a grading.
class Polisher : Strategy {
public:
    // The board must be at its root, and is left there.
    Polisher(Board& board, Random& random, const Poll& poll);

    struct Result {
        Fill fill;
        long long worth;  // of the slots that are open at the root
        bool perfect;     // no fill is better
    };

    // Stops early once it has gained nothing for `patience`, nor in the latter half of its work.
    Result polish(Fill fill, u64 work, u64 patience);
    // The best so far, if the poll has ended `polish` by throwing.
    const Fill& fill() const { return fill_; }

private:
    Verdict choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override { greedy_.note_failure(board); }

    bool refill(const Region& within, u64 work);
    u32 poor_slot(const Region& within);
    void hold_all_but(const Patch& patch, const Region& within);
    void adopt(const Region& region);
    void raise_target();
    int worth(u32 slot) const;
    int best_worth(u32 slot) const;

    Board& board_;
    const Model& model_;
    Random& random_;
    const Poll& poll_;
    Greedy greedy_;
    Search search_;

    Fill fill_;
    std::vector<u64> words_;     // the fill's words with their grades, by the model's positions
    std::vector<int> ceilings_;  // by slot: the worth of its best word
    Patch patch_, district_;
    float patch_size_;
    u64 last_gain_ = 0;     // the board's work at that time
    long long target_ = 0;  // the worth that the patch's slots must reach
    int doubt_ = 0;         // how far below its best word a slot with many is taken to end
};

}  // namespace cwkit::fill
