#pragma once

#include <optional>

#include "greedy_strategy.hpp"
#include "patch.hpp"
#include "plan.hpp"

namespace cwkit::fill {

// Searches for one fill of a tight grid by growing it, stage by stage of a plan. Where cells stay
// empty, it clears a patch round one of them and refills that, so that the rest is not lost.
// It cannot tell that there is no fill.
class GrowingSearch : Strategy {
public:
    // A grid that restarts fill within this work does not need it.
    static constexpr u64 EASY_WORK = 60 * MILLISECOND;
    static bool suits(const Model& model);

    // The root is the board as it is now.
    GrowingSearch(Board& board, u64 seed, const Poll& poll);

    // Goes on until the board's work reaches the limit, or it holds a fill, and says if it does.
    // The poll may pause it sooner.
    bool advance(u64 work_limit);

private:
    static constexpr u8 EMPTY = LETTERS;

    Decision choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override { greedy_.note_failure(board); }

    void start_afresh();
    bool begin_attempt();
    u32 pick_empty_cell();
    void collect_cells(u32 seed);
    void prefer_outer_letters();
    void end_attempt();

    Board& board_;
    const Model& model_;
    const Board::Mark root_;
    const Poll& poll_;
    Random random_;
    GreedyStrategy greedy_;
    Search search_;
    Patch patch_;

    Plan plan_;
    u32 stage_ = 0;
    std::vector<bool> wanted_;  // by cell: whether it is in the stages so far
    Fill kept_;                 // by cell: its letter or EMPTY
    u64 stage_start_ = 0, stage_limit_;  // in work

    // The attempt at one patch.
    std::optional<u64> attempt_end_;
    u64 attempt_work_ = 0;
    float largest_patch_ = 0;
    std::vector<u32> cells_;  // those that it is to fill
    Fill fullest_;            // the letters at the node that had most of those, by cell
    std::ptrdiff_t most_filled_ = 0;
};

}  // namespace cwkit::fill
