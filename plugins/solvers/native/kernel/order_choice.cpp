#include "order_choice.hpp"

#include <list>

#include "plan.hpp"
#include "regions.hpp"

namespace cwkit::fill {
namespace {

// No order matters for a tree of less work, nor for one that nobody will see the end of.
constexpr double SMALL_TREE = 1e3 * MILLISECOND, ENDLESS_TREE = 1e10 * MILLISECOND;
constexpr u32 PLANS = 7;
constexpr u64 PLANNING_WORK = MILLISECOND, FIRST_SAMPLE_WORK = MILLISECOND;
constexpr u64 MOST_PATH_WORK = 10 * MILLISECOND;  // only a path through a huge grid is cut short
// A round of samples takes this share of the smallest tree's work, within a limit.
constexpr double ROUND_SHARE = 0.01, MOST_ROUND_WORK = 100 * MILLISECOND;

// An order, with Knuth's estimate of its tree: the work along random paths, where each node stands
// for all those that might have been chosen in its place.
class Candidate {
public:
    // The smaller regions are left out, since a count lists them only once.
    Candidate(const Model& model, std::vector<u32> order, const Region& largest)
        : strategy_(model) {
        if (!order.empty()) strategy_.set_order(std::move(order));
        strategy_.confine_to(largest.cells);
    }

    const std::vector<u32>& order() const { return strategy_.order(); }
    double tree_work() const { return work_ / paths_; }
    bool operator<(const Candidate& other) const { return tree_work() < other.tree_work(); }

    void sample(Board& board, Random& random, u64 work) {
        const Board::Mark root = board.mark();
        const u64 end = board.work() + work;
        do {
            follow_path(board, random);
            board.undo(root);
        } while (board.work() < end && tree_work() < ENDLESS_TREE);
    }

private:
    void follow_path(Board& board, Random& random) {
        paths_++;
        Branch branch;
        u32 cursor = 0;
        const u64 end = board.work() + MOST_PATH_WORK;
        for (double nodes = 1; board.work() < end && tree_work() < ENDLESS_TREE;) {
            const u64 before = board.work();
            board.charge(1);
            branch.sorted = {};
            if (strategy_.choose(board, branch, cursor) != Strategy::Decision::branch) return;
            const Board::Mark mark = board.mark();
            float total = 0;
            u32 chosen = NONE;
            for (u32 letter : Bits(branch.untried)) {
                if (try_letter(board, branch, letter)) {
                    total += branch.priority[letter];
                    if (chosen == NONE || random.fraction() * total < branch.priority[letter])
                        chosen = letter;
                }
                board.undo(mark);
            }
            work_ += nodes * double(board.work() - before);
            if (chosen == NONE) return;
            nodes *= total / branch.priority[chosen];
            try_letter(board, branch, chosen);
        }
    }

    ExhaustiveStrategy strategy_;
    double work_ = 0, paths_ = 0;
};

}  // namespace

// Each round of samples drops the worse half of the candidates.
std::vector<u32> choose_order(Board& board, const Poll& poll) {
    const std::vector<Region> regions = find_regions(board);
    if (regions.empty()) return {};
    Random random(0);
    std::list<Candidate> candidates;
    auto add = [&](std::vector<u32> order) {
        candidates.emplace_back(board.model(), std::move(order), regions.back())
            .sample(board, random, FIRST_SAMPLE_WORK);
    };
    add({});
    const std::vector<u32> plain = candidates.front().order();
    if (candidates.front().tree_work() < SMALL_TREE) return plain;
    while (candidates.size() <= PLANS && !poll())
        add(make_plan(board, random, PLANNING_WORK).cells);
    candidates.sort();
    while (candidates.size() > 1 && candidates.front().tree_work() < ENDLESS_TREE && !poll()) {
        const double work = std::min(ROUND_SHARE * candidates.front().tree_work(), MOST_ROUND_WORK);
        for (Candidate& candidate : candidates)
            candidate.sample(board, random, u64(work) / candidates.size());
        candidates.sort();
        for (std::size_t dropped = candidates.size() / 2; dropped--;) candidates.pop_back();
    }
    return candidates.front().order();
}

}  // namespace cwkit::fill
