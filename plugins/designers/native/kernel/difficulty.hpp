#pragma once

#include "slots.hpp"

namespace cwkit::design {

// Estimates how hard a pattern is to fill with good words.
//
// If the slots took their words independently, the expected weight of the fills would be the
// product of the slots' weights and of the chances that two words agree in each crossing. Its
// logarithm is shared out over the cells, and summed over the 3x3 window round each. The poorest
// windows count most, since a fill's worst words stand in them.
class Difficulty {
public:
    Difficulty(Size size, Slots& slots) : size_(size), slots_(slots) {}

    // Only the lines that differ from the kept pattern's are worked out again.
    float of(const Pattern& pattern);
    // Keeps the last pattern.
    void keep() { changes_.clear(), kept_joins_ = joins_; }

private:
    // What a cell gets from one of its slots.
    struct Side {
        const Shares* shares = nullptr;
        float bits = 0;
    };
    struct Change {
        Side* side;
        Side old_side;
        float* bits;
        float old_bits;
    };
    using Row = std::array<float, LONGEST_SIDE + 5>;

    void update_line(int direction, int line, u32 joins);
    void update_cell(Place place, Side side);

    Size size_;
    Slots& slots_;
    std::array<std::array<u32, LONGEST_SIDE>, 2> joins_{}, kept_joins_{};
    std::vector<Change> changes_;  // since the kept pattern
    std::array<Side, 2> sides_[LONGEST_SIDE][LONGEST_SIDE] = {};
    std::array<Row, LONGEST_SIDE + 2> bits_{};  // by cell, within a border of zeros
};

}  // namespace cwkit::design
