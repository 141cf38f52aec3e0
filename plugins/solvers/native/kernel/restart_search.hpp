#pragma once

#include "greedy_strategy.hpp"

namespace cwkit::fill {

// Searches for one fill in short dives, each a little longer than the last. A dive starts from
// the top or, in a big grid, from well above the point where the last one got stuck.
class Diver {
public:
    // The top is the board as it is now.
    Diver(Board& board, Random& random, const Poll& poll);

    Search::Outcome dive(u64 work_limit = UNLIMITED);
    // Goes back to the top. Others may then use the board, if they leave it so.
    void surface();

    const Search& search() const { return search_; }

private:
    void climb();

    Board& board_;
    Board::Mark top_;
    Greedy greedy_;
    Search search_;
    u64 allowance_;  // of failures in one dive
    u64 climbs_ = 0;
    std::size_t deepest_ = 0;  // that a dive has ended
};

}  // namespace cwkit::fill
