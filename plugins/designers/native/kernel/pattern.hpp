// A grid's blocks and bars, as a bit mask for each row and each column.
#pragma once

#include <array>

#include "integers.hpp"

namespace cwkit::design {

constexpr int SHORTEST_SIDE = 5, LONGEST_SIDE = 23;
constexpr int ACROSS = 0, DOWN = 1;

// A cell, as seen along a row (ACROSS) or along a column (DOWN).
struct Place {
    int direction, line, position;

    Place turned() const { return {1 - direction, position, line}; }
    Place moved(int lines, int positions) const {
        return {direction, line + lines, position + positions};
    }
    int row() const { return direction == ACROSS ? line : position; }
    int column() const { return direction == ACROSS ? position : line; }
};

struct Size {
    int height, width;

    int lines(int direction) const { return direction == ACROSS ? height : width; }
    int length(int direction) const { return lines(1 - direction); }
    bool contains(Place place) const {
        return u32(place.row()) < u32(height) && u32(place.column()) < u32(width);
    }
};

// The first cells of all runs of so many bits.
inline u32 runs_of(u32 bits, int length) {
    for (; bits && length > 1; length--) bits &= bits >> 1;
    return bits;
}

// Calls `visit(first, length)` for each run of cells that `joins` links.
template <typename Visit>
void each_run(u32 joins, Visit visit) {
    while (joins) {
        const u32 first = lowest_bit(joins), links = lowest_bit(~(joins >> first));
        visit(int(first), int(links + 1));
        joins &= ~u32{0} << (first + links);
    }
}

class Pattern {
public:
    explicit Pattern(Size size) {
        for (int direction : {ACROSS, DOWN})
            for (int line = 0; line < size.lines(direction); line++)
                at(direction, line).open = (u32{1} << size.length(direction)) - 1;
    }

    // These take the lines just outside the grid too, where nothing is open.
    u32 open(int direction, int line) const { return at(direction, line).open; }
    u32 bars(int direction, int line) const { return at(direction, line).bars; }
    // The cells that are in one word with the next cell of their line.
    u32 joins(int direction, int line) const {
        const Line& own = at(direction, line);
        return own.open & own.open >> 1 & ~own.bars;
    }
    // The cells that are in one word with their neighbour in the next line.
    u32 joins_to_next(int direction, int line) const {
        return open(direction, line) & open(direction, line + 1) & ~at(direction, line).side_bars;
    }
    // The cells that are in a word of the other direction.
    u32 crossed(int direction, int line) const {
        return joins_to_next(direction, line - 1) | joins_to_next(direction, line);
    }

    bool has_block(Place place) const {
        return !(open(place.direction, place.line) >> place.position & 1);
    }
    bool has_bar_after(Place place) const {
        return bars(place.direction, place.line) >> place.position & 1;
    }
    void set_block(Place place, bool block) {
        set(&Line::open, place, !block);
        set(&Line::open, place.turned(), !block);
    }
    void set_bar_after(Place place, bool bar) {
        set(&Line::bars, place, bar);
        set(&Line::side_bars, place.turned(), bar);
    }

    // The number of cells and edges in which two patterns differ.
    u32 distance(const Pattern& other) const {
        u32 total = 0;
        for (int row = 0; row < LONGEST_SIDE; row++)
            for (u32 Line::*mask : {&Line::open, &Line::bars, &Line::side_bars})
                total += count_bits(at(ACROSS, row).*mask ^ other.at(ACROSS, row).*mask);
        return total;
    }

private:
    struct Line {
        u32 open = 0;
        u32 bars = 0;       // after each cell
        u32 side_bars = 0;  // between each cell and the next line
    };

    Line& at(int direction, int line) { return lines_[direction][line + 1]; }
    const Line& at(int direction, int line) const { return lines_[direction][line + 1]; }
    void set(u32 Line::*member, Place place, bool value) {
        u32& mask = at(place.direction, place.line).*member;
        mask = (mask & ~(u32{1} << place.position)) | u32{value} << place.position;
    }

    std::array<std::array<Line, LONGEST_SIDE + 2>, 2> lines_;
};

}  // namespace cwkit::design
