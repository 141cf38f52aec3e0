#pragma once

#include "greedy.hpp"

namespace cwkit::fill {

// Searches for one fill in short dives, each from the top and a little longer than the last.
class Diver {
public:
    // Dives from the board as it is now.
    Diver(Board& board, Random& random, const Poll& poll)
        : board_(board),
          top_(board.mark()),
          greedy_(board.model(), random, NOISE),
          search_(board, greedy_, poll) {}

    Search::Outcome dive(u64 work_limit = UNLIMITED) {
        board_.undo(top_);
        board_.charge(WORK_PER_CELL * (1 + board_.model().cells.size()));
        search_.start();
        const Search::Outcome outcome = search_.advance(work_limit, allowance_);
        if (outcome == Search::Outcome::paused) {
            greedy_.learn_from(board_);
            allowance_ += allowance_ / GROWTH;
        }
        return outcome;
    }

    const Search& search() const { return search_; }

private:
    static constexpr float NOISE = 1;
    static constexpr u64 WORK_PER_CELL = 20;
    static constexpr u64 GROWTH = 20;

    Board& board_;
    Board::Mark top_;
    Greedy greedy_;
    Search search_;
    u64 allowance_ = 150;  // of failures in one dive
};

}  // namespace cwkit::fill
