#pragma once

#include "search.hpp"

namespace cwkit::fill {

// Keeps the whole tree small, for a search that means to cover it. It branches on the cell with
// the fewest pairs of words that agree there.
class Exhaustive : public Strategy {
public:
    explicit Exhaustive(const Model& model);

    Verdict choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override;

    // Tries this fill's letters first, so that the search starts where fills are. May be empty.
    void follow(Fill guide) { guide_ = std::move(guide); }

private:
    std::vector<u32> order_;  // the cells; those of long slots first
    std::vector<float> blame_;
    float bump_ = 1;
    Fill guide_;
};

}  // namespace cwkit::fill
