#pragma once

#include "diver.hpp"

namespace cwkit::fill {

// Improves a fill by clearing a patch round a poor word and searching it for a better refill,
// again and again. The board's model must have a grading.
class Polisher : Strategy {
public:
    // The board must be at its root, and is left there.
    Polisher(Board& board, Random& random, const Poll& poll);

    Fill polish(Fill fill, u64 work);

private:
    // Some cells, and the slots that run through them.
    struct Patch {
        std::vector<u32> cells, slots;
    };

    Verdict choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override { greedy_.note_failure(board); }

    bool refill(const Patch& district);
    u32 poor_slot(const Patch& within);
    Patch patch_round(u32 slot, u32 size);
    void hold_all_but(const Patch& patch, const Patch& within);
    void adopt(const Patch& patch);
    int worth(u32 slot) const;
    int best_worth(u32 slot) const;

    Board& board_;
    const Model& model_;
    Random& random_;
    const Poll& poll_;
    Greedy greedy_;
    Search search_;

    Fill fill_;
    std::vector<u64> words_;  // the fill's words with their grades, where the model numbers them
    std::vector<int> ceilings_;
    Patch patch_;
    long long target_ = 0;  // the worth that the patch's slots must reach
    float patch_size_;
    std::vector<u32> cell_stamps_, slot_stamps_;
    u32 stamp_ = 0;
};

}  // namespace cwkit::fill
