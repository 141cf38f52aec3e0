#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "exhaustive_search.hpp"
#include "grader.hpp"
#include "growing_search.hpp"
#include "local_search.hpp"
#include "restart_search.hpp"
#include "team.hpp"

namespace cwkit::fill {

// Yields every fill once, good ones first. The first few are found by a search with restarts, or
// in a tight grid by growing, and improved by local search, each avoiding the words of those before
// it. An exhaustive search takes turns with those: it proves that there is no fill or no further
// one, and in the end it lists all the rest.
class FillSelector {
public:
    struct Options {
        u64 seed;
        u32 selected_fills;  // how many come before the plain listing
        u32 improve_steps;   // the work spent on each of them, in microseconds for each cell
        u32 threads;         // the fills do not depend on it
    };

    FillSelector(std::shared_ptr<const Problem> problem, Options options, Poll poll);

    std::optional<Fill> next();
    // If the poll has ended `next` by throwing: a new fill that it was still improving.
    std::optional<Fill> unfinished() const;
    // An estimate of the share of the exhaustive search that is done.
    double progress() const { return progress_; }
    const Problem& problem() const { return *problem_; }

private:
    struct Grower {
        Grower(const Model& model, u64 seed, const Poll& poll)
            : board(model), search(board, seed, poll) {}

        Board board;
        GrowingSearch search;
        bool found = false;
    };

    // What the search for one selected fill works with: the words as they are graded by now.
    struct Round {
        Round(const Problem& problem, const Grading& grading, Random& random, const Poll& poll)
            : model(problem, &grading), board(model), restarts(board, random, poll) {}

        Model model;
        Board board;
        RestartSearch restarts;
        const u64 easy_until = board.work() + GrowingSearch::EASY_WORK;
        std::deque<Grower> growers;
    };

    std::optional<Fill> next_selected();
    std::optional<Fill> find_initial(Round& round);
    Search::Outcome take_turns(Round& round, Fill& fill);
    Fill improve(Round& round, Fill initial);
    LocalSearch::Result search_locally(Round& round, Fill fill, u64 work, u64 stall_limit);
    u64 improving_work() const;
    void advance_exhaustive(u64 most_work);
    std::optional<Fill> best_in_pool();
    std::optional<Fill> next_listed();
    ExhaustiveSearch& exhaustive(const Fill& guide = {});  // made on demand

    std::shared_ptr<const Problem> problem_;
    Options options_;
    Team team_;
    const Poll& poll_ = team_.poll();
    Random random_;
    std::optional<Grader> grader_;
    std::unique_ptr<ExhaustiveSearch> exhaustive_;
    std::set<Fill> selected_;
    Fill latest_;
    std::optional<Fill> unfinished_;
    u64 finding_work_ = 0;  // of restarts and growers
    double progress_ = 0;
    bool ended_ = false;
};

}  // namespace cwkit::fill
