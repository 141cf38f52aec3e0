#include "search.hpp"

#include <algorithm>

namespace cwkit::design {
namespace {

// For each place that can change, by round. Each round has a third of the runs of the one before.
constexpr std::array STEPS{3, 7, 17, 42};
// The first temperatures, in the units of a pattern's cost: from an outline, and from a pattern.
constexpr float HOT = 8, WARM = 4;
constexpr u32 LEAST_DISTANCE = 5;  // between two patterns of one outline, in cells or edges

// Sorts the designs by cost, and drops each that is much like a better one.
std::vector<Design> best_of(std::vector<Design> designs, std::size_t count) {
    std::stable_sort(designs.begin(), designs.end(), [](const Design& a, const Design& b) {
        return a.result < b.result;
    });
    std::vector<Design> kept;
    for (const Design& design : designs) {
        auto is_alike = [&](const Design& other) {
            return other.outline == design.outline &&
                   other.result.pattern.distance(design.result.pattern) < LEAST_DISTANCE;
        };
        if (kept.size() < count && std::none_of(kept.begin(), kept.end(), is_alike))
            kept.push_back(design);
    }
    return kept;
}

}  // namespace

// Successive halving: short runs on many outlines, then fewer and longer ones on the best.
std::vector<Design> search(const Rules& rules, const std::vector<Outline>& outlines,
                           Lexicon& lexicon, u64 seed, int runs,
                           const std::function<void(double)>& poll) {
    Random random(seed);
    std::vector<Design> designs;
    for (std::size_t round = 0; round < STEPS.size(); round++, runs = (runs + 2) / 3) {
        const std::vector<Design> parents = best_of(designs, std::size_t(runs));
        for (int run = 0; run < runs; run++) {
            poll((double(round) + double(run) / runs) / STEPS.size());
            lexicon.trim();
            const Design* parent = round ? &parents[run % parents.size()] : nullptr;
            const std::size_t number = parent ? parent->outline : run % outlines.size();
            Annealer annealer(rules, outlines[number], lexicon, random);
            const Pattern& start = parent ? parent->result.pattern : outlines[number].pattern;
            designs.push_back({number, annealer.run(start, parent ? WARM : HOT, STEPS[round])});
        }
    }
    designs = best_of(designs, designs.size());
    while (!designs.empty() && !designs.back().result.keeps_rules()) designs.pop_back();
    return designs;
}

}  // namespace cwkit::design
