#include "plan.hpp"

#include <cmath>
#include <limits>
#include <numeric>

namespace cwkit::fill {
namespace {

// Numbers of fills are kept as logarithms, in these units to a bit.
constexpr int BIT = 256;
// Letters are not independent, so a stack of words has fewer fills than its crossings suggest. Each
// plan takes the crossings to be tighter by a random share, up to this.
constexpr float MOST_EXTRA_TIGHTNESS = 0.12f;
constexpr int JITTER = BIT / 3;     // in each slot's words, so that plans differ
constexpr int NO_FILLS = -2 * BIT;  // a search is expected to end here
// The estimates are rough, so a plan's cost takes only this root of each number of fills.
constexpr int ROOT = 8;
constexpr u32 STAGE_LOOKAHEAD = 14;  // in slots

// Both are approximate, because the library's functions differ between machines.
float logarithm(float number) {
    int exponent;
    const float above = 2 * std::frexp(number, &exponent) - 1;
    return BIT * (float(exponent - 1) + above + 0.346f * above * (1 - above));
}

u64 power(int logarithm) {
    constexpr int MOST = 32 * BIT;
    logarithm = std::clamp(logarithm, 0, MOST);
    return u64(BIT + logarithm % BIT) << logarithm / BIT;
}

// The chance that a word from each of a cell's slots has the same letter there.
float agreement(Board& board, u32 cell) {
    std::array<LetterCounts, 2> counts;
    for (u32 side = 0; side < 2; side++)
        board.count_letters(board.model().cells[cell][side], counts[side]);
    u64 one = 1, other = 1, both = 1;
    for (u32 letter : Bits(board.letters(cell))) {
        one += counts[0][letter];
        other += counts[1][letter];
        both += u64{counts[0][letter]} * counts[1][letter];
    }
    return float(both) / (float(one) * float(other));
}

// Some slots have about as many fills as the product of their numbers of words and of the
// agreements at their crossings.
class Planner {
public:
    Planner(Board& board, Random& random)
        : board_(board),
          model_(board.model()),
          random_(random),
          words_(model_.slots.size()),
          tightness_(model_.cells.size()),
          ranks_(model_.slots.size()) {
        for (u32 slot = 0; slot < words_.size(); slot++) {
            if (board.domain(slot).size == 1) continue;
            order_.push_back(slot);
            words_[slot] = int(logarithm(std::max(2.f, board.domain(slot).expected))) +
                           random.between(-JITTER, JITTER);
        }
        const float factor = 1 + MOST_EXTRA_TIGHTNESS * random.fraction();
        for (u32 cell = 0; cell < tightness_.size(); cell++) {
            auto [one, other] = model_.cells[cell];
            if (other.slot == NONE || is_single(board.letters(cell))) continue;
            tightness_[cell] = std::max(1, int(-factor * logarithm(agreement(board, cell))));
            crossings_.push_back({one.slot, other.slot, tightness_[cell]});
        }
    }

    // Half of the work goes into greedy orders from different slots, and half into moving slots.
    void optimise(u64 work) {
        const u64 start = board_.work();
        const int count = int(order_.size());
        std::vector<u32> seeds = order_;
        random_.draw(seeds, count);
        for (u32 seed : seeds) {
            consider(greedy_order(seed));
            if (board_.work() - start > work / 2) break;
        }
        for (u64 moves = u64(count) * u64(count); moves-- && board_.work() - start < work;) {
            std::vector<u32> order = order_;
            const int one = random_.below(count), other = random_.below(count);
            const auto from = order.begin() + std::min(one, other),
                       to = order.begin() + std::max(one, other) + 1;
            const int moved = std::min(int(to - from), 1 + random_.decaying(2));
            std::rotate(from, one < other ? from + moved : to - moved, to);
            consider(std::move(order));
        }
    }

    Plan plan() {
        estimate_fills(order_);
        Plan plan;
        for (u32 rank = 0; rank < order_.size(); rank++) {
            for (u32 cell : model_.problem.slots[order_[rank]].cells) {
                auto [one, other] = model_.cells[cell];
                if (!is_single(board_.letters(cell)) &&
                    (other.slot == NONE || std::max(ranks_[one.slot], ranks_[other.slot]) == rank))
                    plan.cells.push_back(cell);
            }
            const auto here = fills_.begin() + rank,
                       end = here + std::min<std::ptrdiff_t>(STAGE_LOOKAHEAD, fills_.end() - here);
            if (std::min_element(here, end) == here)
                plan.stage_ends.push_back(u32(plan.cells.size()));
        }
        return plan;
    }

private:
    struct Crossing {
        u32 one, other;
        int tightness;
    };

    // Next comes the slot in which the crossings so far leave the least share of its choice.
    std::vector<u32> greedy_order(u32 seed) {
        std::vector<u32> order, frontier{seed};
        std::vector<float> taken(words_.size());
        std::vector<bool> met(words_.size());
        met[seed] = true;
        for (auto unmet = order_.begin(); order.size() < order_.size();) {
            for (; frontier.empty(); met[*unmet++] = true)
                if (!met[*unmet]) frontier.push_back(*unmet);
            u32& most = *std::max_element(frontier.begin(), frontier.end(),
                                          [&](u32 a, u32 b) { return taken[a] < taken[b]; });
            order.push_back(std::exchange(most, frontier.back()));
            frontier.pop_back();
            for (u32 cell : model_.problem.slots[order.back()].cells) {
                if (!tightness_[cell]) continue;
                for (Place place : model_.cells[cell]) {
                    taken[place.slot] += float(tightness_[cell]) / float(words_[place.slot]);
                    if (!met[place.slot]) frontier.push_back(place.slot);
                    met[place.slot] = true;
                }
            }
            board_.charge(100 + 2 * frontier.size());
        }
        return order;
    }

    void estimate_fills(const std::vector<u32>& order) {
        fills_.resize(order.size());
        for (u32 rank = 0; rank < order.size(); rank++) {
            ranks_[order[rank]] = rank;
            fills_[rank] = words_[order[rank]];
        }
        for (const Crossing& crossing : crossings_)
            fills_[std::max(ranks_[crossing.one], ranks_[crossing.other])] -= crossing.tightness;
        std::partial_sum(fills_.begin(), fills_.end(), fills_.begin());
        board_.charge(50 + 6 * order.size() + crossings_.size());
    }

    // At each slot a search must go through as many fills as it takes for one to last.
    void consider(std::vector<u32> order) {
        estimate_fills(order);
        auto at = std::find_if(fills_.begin(), fills_.end() - 1,
                               [](int fills) { return fills <= NO_FILLS; });
        u64 cost = 0;
        for (int fewest = *at; at != fills_.begin();) {
            fewest = std::min(fewest, *--at);
            cost += power((*at - std::max(0, fewest)) / ROOT);
        }
        if (cost >= cost_) return;
        cost_ = cost;
        order_ = std::move(order);
    }

    Board& board_;
    const Model& model_;
    Random& random_;
    std::vector<int> words_;      // by slot
    std::vector<int> tightness_;  // by cell: what its crossing takes off the fills, or 0
    std::vector<Crossing> crossings_;
    std::vector<u32> order_;  // the best so far
    u64 cost_ = std::numeric_limits<u64>::max();
    std::vector<u32> ranks_;  // by slot: its place in the order last estimated
    std::vector<int> fills_;  // by place in that order: of the slots up to there
};

}  // namespace

Plan make_plan(Board& board, Random& random, u64 work) {
    Planner planner(board, random);
    planner.optimise(work);
    return planner.plan();
}

}  // namespace cwkit::fill
