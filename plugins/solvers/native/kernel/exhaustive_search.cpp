#include "exhaustive_search.hpp"

#include "plan.hpp"

namespace cwkit::fill {
namespace {

constexpr std::size_t POOL_CELLS = 1 << 18, MOST_TREES = 16;
// A tree is added after this much work, and again each time that the work has grown by half.
constexpr u64 FIRST_TREE_WORK = 4 * MILLISECOND;
// Shares of the work so far: for planning a tree, and for searching before trees are compared.
constexpr u64 PLANNING_SHARE = 8, TURN_SHARE = 16;
constexpr u64 MOST_PLANNING_WORK = 20 * MILLISECOND;
// A tree that has had all the work counts as 1 + LOYALTY times smaller, lest equal trees share it.
constexpr double LOYALTY = 4;

}  // namespace

ExhaustiveSearch::ExhaustiveSearch(const Problem& problem, const std::set<Fill>& known, Fill guide,
                                   const Poll& poll)
    : known_(known), poll_(poll), model_(problem) {
    Tree& tree = *trees_.emplace_back(std::make_unique<Tree>(model_, poll));
    work_ = tree.board.work();
    finished_ = !tree.board.viable();
    next_tree_at_ = guide.empty() ? 4 * work_ + FIRST_TREE_WORK : UNLIMITED;
    tree.strategy.follow(std::move(guide));
}

bool ExhaustiveSearch::can_advance() const {
    return !finished_ && pool.size() * model_.cells.size() < POOL_CELLS;
}

void ExhaustiveSearch::advance(u64 work_limit, std::size_t wanted) {
    while (can_advance() && work_ < work_limit && pool.size() < wanted) {
        Tree& tree = smallest();
        if (!found_any_ && work_ >= next_tree_at_ && trees_.size() < MOST_TREES &&
            tree.work_left > double(work_))
            add_tree();
        else search(tree, std::min(work_limit - work_, 1 + work_ / TURN_SHARE));
    }
}

void ExhaustiveSearch::add_tree() {
    next_tree_at_ = work_ + work_ / 2;
    Tree& tree = *trees_.emplace_back(std::make_unique<Tree>(model_, poll_));
    const u64 planning = std::min(work_ / PLANNING_SHARE, MOST_PLANNING_WORK);
    tree.strategy.set_order(make_plan(tree.board, random_, planning).cells);
    work_ += tree.board.work();
    search(tree, work_ / TURN_SHARE);
}

// By the recent pace, since a tree may go fast until it is caught in one vast branch.
void ExhaustiveSearch::Tree::estimate() {
    constexpr double LEAST_PROGRESS = 1e-30;
    const Reading now{double(board.work()), search.progress()};
    const double pace =
        (now.work - older.work) / std::max(now.progress - older.progress, LEAST_PROGRESS);
    work_left = pace * std::max(1 - now.progress, 0.0);
    if (now.work >= 2 * newer.work) older = std::exchange(newer, now);
}

ExhaustiveSearch::Tree& ExhaustiveSearch::smallest() const {
    auto size = [&](const Tree& tree) {
        return tree.work_left / (1 + LOYALTY * double(tree.board.work()) / double(1 + work_));
    };
    return **std::min_element(trees_.begin(), trees_.end(),
                              [&](const auto& a, const auto& b) { return size(*a) < size(*b); });
}

void ExhaustiveSearch::search(Tree& tree, u64 work) {
    const u64 before = tree.board.work();
    const Search::Outcome outcome = tree.search.advance(before + work);
    work_ += tree.board.work() - before;
    if (outcome == Search::Outcome::paused) return tree.estimate();
    // The other trees would only find the same fills again.
    auto is_other = [&](const auto& each) { return each.get() != &tree; };
    trees_.erase(std::remove_if(trees_.begin(), trees_.end(), is_other), trees_.end());
    finished_ = outcome == Search::Outcome::exhausted;
    if (finished_) return;
    found_any_ = true;
    Fill fill;
    tree.board.read(fill);
    if (!known_.count(fill)) pool.push_back(std::move(fill));
}

}  // namespace cwkit::fill
