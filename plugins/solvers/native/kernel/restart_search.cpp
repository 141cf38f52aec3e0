#include "restart_search.hpp"

namespace cwkit::fill {
namespace {

constexpr float NOISE = 1;
constexpr u64 FIRST_ALLOWANCE = 200;
constexpr u64 GROWTH = 20;                        // the allowance grows by one part in so many
constexpr std::size_t CLIMB = 250, HEADWAY = 20;  // in branches
constexpr u64 WORK_PER_CELL = 20;

}  // namespace

Diver::Diver(Board& board, Random& random, const Poll& poll)
    : board_(board),
      top_(board.mark()),
      greedy_(board.model(), random, NOISE),
      search_(board, greedy_, poll),
      allowance_(FIRST_ALLOWANCE) {
    search_.start();
}

void Diver::surface() {
    board_.undo(top_);
    search_.start();
    greedy_.drop_habits();
    deepest_ = 0;
}

Search::Outcome Diver::dive(u64 work_limit) {
    board_.charge(WORK_PER_CELL * (1 + board_.model().cells.size()));
    const std::size_t before = search_.depth();
    const Search::Outcome outcome = search_.advance(work_limit, search_.failures() + allowance_);
    const bool headway = search_.depth() > std::max(before + HEADWAY, CLIMB);
    if (outcome == Search::Outcome::paused && !headway) climb();
    return outcome;
}

// Most climbs are short, every fourth is twice as long, and so on, until a dive gets deeper.
void Diver::climb() {
    const std::size_t depth = search_.depth();
    if (depth > std::max(deepest_ + HEADWAY, CLIMB)) {
        deepest_ = depth;
        allowance_ = FIRST_ALLOWANCE;
        climbs_ = 0;
    }
    allowance_ += allowance_ / GROWTH;
    const std::size_t kept =
        depth - std::size_t(std::min<u64>(depth, u64{CLIMB} << lowest_bit(++climbs_) / 2));
    greedy_.learn_from(board_, kept ? search_.begin()[kept - 1].cursor : 0);
    search_.rewind(kept);
}

}  // namespace cwkit::fill
