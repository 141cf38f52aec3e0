#pragma once

#include <memory>
#include <optional>
#include <set>

#include "exhaustive.hpp"
#include "grader.hpp"
#include "random.hpp"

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
    // An estimate of the share of the exhaustive search that is done.
    double progress() const;
    const Problem& problem() const { return *problem_; }

private:
    struct Sweep {
        Sweep(const Problem& problem, const Poll& poll);

        Model model;
        Board board;
        Exhaustive strategy;
        Search search;
        bool fruitful = false, finished;
    };

    std::optional<Fill> next_choice();
    std::optional<Fill> next_listed();
    std::optional<Fill> best_in_pool();
    void sweep_until(u64 work_limit, std::size_t pool_size);
    void give_sweep_its_turn();

    std::shared_ptr<const Problem> problem_;
    Options options_;
    Poll poll_;
    Random random_;
    std::optional<Grader> grader_;
    std::unique_ptr<Sweep> sweep_;
    std::vector<Fill> pool_;  // found by the sweep, and not yet handed out
    std::set<Fill> chosen_;
    Fill latest_;
    u64 dive_work_ = 0;
    bool hopeless_ = false;
};

}  // namespace cwkit::fill
