#pragma once

#include <memory>
#include <set>

#include "exhaustive_strategy.hpp"
#include "random.hpp"

namespace cwkit::fill {

// An exhaustive search that goes on when it is given work, and keeps its fills in a small pool.
// The size of the tree depends much on where the search begins. So until it has found a fill, it
// starts further trees from different plans, and works on the one that seems to be the smallest.
class ExhaustiveSearch {
public:
    // It skips the fills in `known`, which may grow. It starts from `guide`, if not empty.
    ExhaustiveSearch(const Problem& problem, const std::set<Fill>& known, Fill guide,
                     const Poll& poll);

    // Searches until its work reaches the limit, or the pool holds `wanted` fills or is full.
    void advance(u64 work_limit, std::size_t wanted = NONE);

    bool can_advance() const;
    bool finished() const { return finished_; }
    bool found_any() const { return found_any_; }
    u64 work() const { return work_; }
    // Estimates for the smallest tree: the share of it that is done, and the work for the rest.
    double progress() const { return smallest().search.progress(); }
    double work_left() const { return smallest().work_left; }

    std::vector<Fill> pool;

private:
    struct Reading {
        double work, progress;
    };

    struct Tree {
        Tree(const Model& model, const Poll& poll)
            : board(model), strategy(model), search(board, strategy, poll) {
            search.start();
        }

        void estimate();

        Board board;
        ExhaustiveStrategy strategy;
        Search search;
        double work_left = 0;
        Reading older{0, 0}, newer{0, 0};  // at each doubling of the work
    };

    void add_tree();
    Tree& smallest() const;
    void search(Tree& tree, u64 work);

    const std::set<Fill>& known_;
    const Poll& poll_;
    Model model_;
    Random random_{0};
    std::vector<std::unique_ptr<Tree>> trees_;
    u64 work_, next_tree_at_;
    bool finished_, found_any_ = false;
};

}  // namespace cwkit::fill
