#pragma once

#include <tuple>

#include "difficulty.hpp"
#include "moves.hpp"
#include "shape.hpp"

namespace cwkit::design {

struct Result {
    Pattern pattern;
    float cost;  // of its looks and its difficulty
    Breaches breaches;

    bool keeps_rules() const { return breaches == Breaches{}; }
    bool operator<(const Result& other) const {
        return std::tie(breaches, cost) < std::tie(other.breaches, other.cost);
    }
};

// Simulated annealing on the blocks or bars of one outline. It may pass through patterns that
// break the rules, at a cost.
class Annealer {
public:
    Annealer(const Rules& rules, const Outline& outline, Lexicon& lexicon, Random& random);

    // Takes so many steps for each place that can change. Returns the pattern that is nearest to
    // keeping the rules, and of those the cheapest.
    Result run(const Pattern& start, float temperature, int steps_per_place);

private:
    struct Change {
        int direction, line;
        Tally tally;
    };

    void step(float temperature);
    void adapt_prices();
    float priced(const Result& result) const;
    Tally retally(const Pattern& pattern, Moves::Lines lines);
    void accept(const Result& result, const Tally& total);

    const Rules& rules_;
    Random& random_;
    Slots slots_;
    Difficulty difficulty_;
    Moves moves_;

    Result current_, best_;
    std::array<std::array<Tally, LONGEST_SIDE>, 2> lines_{};
    Tally total_;
    std::array<float, 3> prices_;  // of each kind of breach
    std::vector<Change> changes_;  // of the last `retally`
};

}  // namespace cwkit::design
