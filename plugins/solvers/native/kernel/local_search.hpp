#pragma once

#include "greedy_strategy.hpp"
#include "patch.hpp"

namespace cwkit::fill {

// Large neighbourhood search. It improves a fill by clearing a patch round a low-valued word and
// refilling it by branch and bound, again and again. The board's model must have a grading.
class LocalSearch : Strategy {
public:
    // The board must be at its root, and is left there.
    LocalSearch(Board& board, Random& random, const Poll& poll);

    struct Result {
        Fill fill;
        long long value;  // of the slots that are open at the root
        bool optimal;     // no fill is better
    };

    // Stops early once it has gained nothing for `stall_limit` of work, nor in the latter half of
    // its work.
    Result improve(Fill fill, u64 work, u64 stall_limit);
    // The best so far, if the poll has ended `improve` by throwing.
    const Fill& fill() const { return fill_; }

private:
    Decision choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override { greedy_.note_failure(board); }

    u32 grow_subgrid(u32 seed, const Region& whole);
    bool refill(const Region& within, u64 work);
    u32 pick_poor_slot(const Region& within);
    void fix_all_but(const Patch& patch, const Region& within);
    void copy_from_board(const Region& region);
    void raise_target();
    int value(u32 slot) const;
    int best_value(u32 slot) const;

    Board& board_;
    const Model& model_;
    Random& random_;
    const Poll& poll_;
    GreedyStrategy greedy_;
    Search search_;

    Fill fill_;
    std::vector<u64> words_;        // the fill's words with their grades, by the model's positions
    std::vector<int> best_values_;  // by slot: the value of its best word
    Patch patch_, subgrid_;
    float patch_size_;
    u64 last_gain_ = 0;     // the board's work at that time
    long long target_ = 0;  // the value that the patch's slots must reach
    int size_penalty_ = 0;  // taken off a slot's bound for each doubling of its words
};

}  // namespace cwkit::fill
