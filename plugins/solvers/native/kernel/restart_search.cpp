#include "restart_search.hpp"

namespace cwkit::fill {
namespace {

constexpr float NOISE = 1;
constexpr u64 FIRST_FAILURE_LIMIT = 200;
constexpr u64 LIMIT_GROWTH = 20;  // the limit grows by one part in so many
constexpr std::size_t RESTART_DEPTH = 250, LEAST_DEPTH_GAIN = 20;  // in branches
constexpr u64 WORK_PER_CELL = 20;

}  // namespace

RestartSearch::RestartSearch(Board& board, Random& random, const Poll& poll)
    : board_(board),
      root_(board.mark()),
      greedy_(board.model(), random, NOISE),
      search_(board, greedy_, poll),
      failure_limit_(FIRST_FAILURE_LIMIT) {
    search_.start();
}

void RestartSearch::reset() {
    board_.undo(root_);
    search_.start();
    greedy_.forget_letters();
    deepest_ = attempt_end_ = 0;
}

Search::Outcome RestartSearch::attempt(u64 work_limit) {
    if (!attempt_end_) {
        board_.charge(WORK_PER_CELL * (1 + board_.model().cells.size()));
        first_depth_ = search_.depth();
        attempt_end_ = search_.failures() + failure_limit_;
    }
    const Search::Outcome outcome = search_.advance(work_limit, attempt_end_);
    if (outcome == Search::Outcome::paused && search_.failures() < attempt_end_) return outcome;
    attempt_end_ = 0;
    const bool got_deeper =
        search_.depth() > std::max(first_depth_ + LEAST_DEPTH_GAIN, RESTART_DEPTH);
    if (outcome == Search::Outcome::paused && !got_deeper) restart();
    return outcome;
}

Search::Outcome RestartSearch::advance(u64 work_limit) {
    Search::Outcome outcome;
    do outcome = attempt(work_limit);
    while (outcome == Search::Outcome::paused && !attempt_end_ && board_.work() < work_limit);
    return outcome;
}

// Most restarts undo RESTART_DEPTH branches, every fourth twice as many, and so on, until an
// attempt gets deeper.
void RestartSearch::restart() {
    const std::size_t depth = search_.depth();
    if (depth > std::max(deepest_ + LEAST_DEPTH_GAIN, RESTART_DEPTH)) {
        deepest_ = depth;
        failure_limit_ = FIRST_FAILURE_LIMIT;
        restarts_ = 0;
    }
    failure_limit_ += failure_limit_ / LIMIT_GROWTH;
    const std::size_t kept = depth - std::size_t(std::min<u64>(
                                         depth, u64{RESTART_DEPTH} << lowest_bit(++restarts_) / 2));
    greedy_.prepare_restart(board_, kept ? search_.begin()[kept - 1].cursor : 0);
    search_.rewind(kept);
}

}  // namespace cwkit::fill
