#pragma once

#include "greedy_strategy.hpp"

namespace cwkit::fill {

// Searches for one fill in short attempts, each with a higher limit on failures. An attempt starts
// from the root or, in a big grid, from well above the node where the last one ended.
class RestartSearch {
public:
    // The root is the board as it is now.
    RestartSearch(Board& board, Random& random, const Poll& poll);

    // An attempt that the limit on work or the poll cuts short is continued by the next call.
    Search::Outcome attempt(u64 work_limit = UNLIMITED);
    // Makes attempts until one of them decides, or is cut short.
    Search::Outcome advance(u64 work_limit);
    // Goes back to the root. Others may then use the board, if they leave it so.
    void reset();

    const Search& search() const { return search_; }

private:
    void restart();

    Board& board_;
    Board::Mark root_;
    GreedyStrategy greedy_;
    Search search_;
    u64 failure_limit_;    // for one attempt
    u64 attempt_end_ = 0;  // in failures, or 0 between attempts
    u64 restarts_ = 0;
    std::size_t first_depth_ = 0;  // of this attempt
    std::size_t deepest_ = 0;      // the greatest depth at which an attempt has ended
};

}  // namespace cwkit::fill
