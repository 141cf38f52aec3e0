// Bounded runs of parts of the search tree, for threads, checkpoints and clusters.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "exhaustive_strategy.hpp"
#include "part_translator.hpp"

namespace cwkit::fill {

struct PartResult {
    u64 count = 0;
    std::u32string fills;  // end to end
    std::vector<Part> remaining;
};

struct RunOptions {
    u64 steps;  // of about a microsecond each
    u64 seed;
    bool keep_fills;
    bool first_only;
};

// A problem with its index. Any number of threads may run parts of it at once.
class PartSearch {
public:
    explicit PartSearch(std::shared_ptr<const Problem> problem)
        : problem_(std::move(problem)), model_(*problem_) {}

    PartResult run(const Part& part, const RunOptions& options, const Poll& poll);
    const Problem& problem() const { return *problem_; }

private:
    // Kept from run to run, so that the givens are propagated only once for each thread.
    struct Worker {
        explicit Worker(const Model& model) : board(model), root(board.mark()), strategy(model) {}

        Board board;
        Board::Mark root;
        ExhaustiveStrategy strategy;
        bool has_order = false;
    };

    std::unique_ptr<Worker> take_worker();
    void give_order(Worker& worker, const Poll& poll);

    std::shared_ptr<const Problem> problem_;
    Model model_;
    std::mutex mutex_;
    std::optional<std::vector<u32>> order_;  // of the cells, for runs that cover their part
    std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace cwkit::fill
