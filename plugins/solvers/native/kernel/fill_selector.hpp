#pragma once

#include <memory>
#include <optional>

#include "restart_search.hpp"
#include "grader.hpp"
#include "local_search.hpp"
#include "exhaustive_search.hpp"

namespace cwkit::fill {

// Hands out every fill once. The first few are found by diving and then polished, each steering
// clear of the words before it. An exhaustive search takes turns with the dives: it proves that
// there is no fill or no further one, and in the end it lists all the rest.
class Curator {
public:
    struct Options {
        u64 seed;
        u32 choice_fills;  // how many come before the plain listing
        u32 polish;        // the work spent on each of them, in microseconds for each cell
    };

    Curator(std::shared_ptr<const Problem> problem, Options options, Poll poll);

    std::optional<Fill> next();
    // If the poll has ended `next` by throwing: a new fill that it was still improving.
    std::optional<Fill> unfinished() const;
    // An estimate of the share of the exhaustive search that is done.
    double progress() const;
    const Problem& problem() const { return *problem_; }

private:
    // What the search for one choice fill works with: the words as they are graded by now.
    struct Round {
        Round(const Problem& problem, const Grading& grading, Random& random, const Poll& poll)
            : model(problem, &grading), board(model), diver(board, random, poll) {}

        Model model;
        Board board;
        Diver diver;
    };

    std::optional<Fill> next_choice();
    std::optional<Fill> find_rough(Round& round);
    Fill improve(Round& round, Fill rough);
    Polisher::Result polish(Round& round, Fill fill, u64 work, u64 patience);
    u64 polishing_work() const;
    void give_sweep_its_turn();
    std::optional<Fill> best_in_pool();
    std::optional<Fill> next_listed();
    Sweep& sweep(const Fill& guide = {});  // made on demand

    std::shared_ptr<const Problem> problem_;
    Options options_;
    Poll poll_;
    Random random_;
    std::optional<Grader> grader_;
    std::unique_ptr<Sweep> sweep_;
    std::set<Fill> chosen_;
    Fill latest_;
    std::optional<Fill> unfinished_;
    u64 dive_work_ = 0;
    bool ended_ = false;
};

}  // namespace cwkit::fill
