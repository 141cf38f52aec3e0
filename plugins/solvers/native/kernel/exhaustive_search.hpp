#pragma once

#include <set>

#include "exhaustive_strategy.hpp"

namespace cwkit::fill {

// An exhaustive search that goes on when it is given work, and keeps its fills in a small pool.
class ExhaustiveSearch {
public:
    // It skips the fills in `known`, which may grow. It starts from `guide`, if not empty.
    ExhaustiveSearch(const Problem& problem, const std::set<Fill>& known, Fill guide,
                     const Poll& poll)
        : known_(known),
          model_(problem),
          board_(model_),
          strategy_(model_),
          search_(board_, strategy_, poll),
          finished_(!board_.viable()) {
        strategy_.follow(std::move(guide));
        search_.start();
    }

    // Searches until its work reaches the limit, or the pool holds `wanted` fills or is full.
    void advance(u64 work_limit, std::size_t wanted = NONE) {
        while (can_advance() && work() < work_limit && pool.size() < wanted) {
            const Search::Outcome outcome = search_.advance(work_limit);
            finished_ = outcome == Search::Outcome::exhausted;
            if (outcome != Search::Outcome::found) continue;
            found_any_ = true;
            Fill fill;
            board_.read(fill);
            if (!known_.count(fill)) pool.push_back(std::move(fill));
        }
    }

    bool can_advance() const {
        return !finished_ && pool.size() * model_.cells.size() < POOL_CELLS;
    }
    bool finished() const { return finished_; }
    bool found_any() const { return found_any_; }
    u64 work() const { return board_.work(); }
    double progress() const { return search_.progress(); }

    std::vector<Fill> pool;

private:
    static constexpr std::size_t POOL_CELLS = 1 << 18;

    const std::set<Fill>& known_;
    Model model_;
    Board board_;
    ExhaustiveStrategy strategy_;
    Search search_;
    bool finished_, found_any_ = false;
};

}  // namespace cwkit::fill
