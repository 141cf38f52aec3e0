#pragma once

#include "search.hpp"

namespace cwkit::fill {

// Keeps the whole tree small, for a search that must cover it. It branches on a cell with few
// pairs of words that agree there, and with many open cells in its slots for the choice to
// propagate to.
class ExhaustiveStrategy : public Strategy {
public:
    explicit ExhaustiveStrategy(const Model& model);

    Decision choose(Board& board, Branch& branch, u32& cursor) override;

    // It chooses among the first open cells of an order, which must have all open cells. At first
    // that is by the lengths of their slots.
    void set_order(std::vector<u32> cells);
    const std::vector<u32>& order() const { return all_cells_; }
    // The board counts as full once these cells are fixed, or all but these.
    void confine_to(const std::vector<u32>& cells) { select(cells, true); }
    void leave_out(const std::vector<u32>& cells) { select(cells, false); }
    // Tries this fill's letters first, so that the search starts where fills are.
    void follow(Fill guide) { guide_ = std::move(guide); }

private:
    void select(const std::vector<u32>& cells, bool inside);

    const Model& model_;
    std::vector<u32> all_cells_;  // in their order
    std::vector<u32> cells_;      // those to fill, in the same order
    Fill guide_;
};

}  // namespace cwkit::fill
