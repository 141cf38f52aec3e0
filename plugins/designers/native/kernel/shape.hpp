// Judges a pattern by the house rules and by its looks.
#pragma once

#include "slots.hpp"

namespace cwkit::design {

// What one line, or all of them together, add to a pattern's cost.
struct Tally {
    int words = 0, blocks = 0, threes = 0;
    int faults = 0;  // broken rules, and slots that no word fits
    int flaws = 0;   // what is allowed but unwelcome, in hundredths of a unit of cost

    void add(const Tally& other, int sign) {
        words += sign * other.words;
        blocks += sign * other.blocks;
        threes += sign * other.threes;
        faults += sign * other.faults;
        flaws += sign * other.flaws;
    }
};

// It depends on the line and its two neighbours.
Tally tally_line(const Rules& rules, Slots& slots, const Pattern& pattern, int direction, int line);

// How far a pattern is from the rules: its faults, and its words and blocks past the limits.
using Breaches = std::array<int, 3>;
Breaches breaches(const Rules& rules, const Tally& total);
// The cost of what is allowed but unwelcome.
float looks(const Tally& total);

// Whether the words make one piece, and unless the rules allow it, no word hangs on one cell.
bool holds_together(const Rules& rules, const Pattern& pattern);

}  // namespace cwkit::design
