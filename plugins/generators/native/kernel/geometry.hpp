// Places and boxes. The two directions are mirror images, so the code is written once for both.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace cwkit::layout {

inline constexpr int ACROSS = 0;
inline constexpr int DOWN = 1;

// Across, `line` is the row and `start` the first column; down, the reverse.
struct Place {
    int direction = -1;
    int line = 0;
    int start = 0;

    explicit operator bool() const { return direction >= 0; }
    bool operator==(const Place&) const = default;
};

// A translation.
struct Shift {
    int down = 0;
    int right = 0;

    Shift operator+(Shift other) const { return {down + other.down, right + other.right}; }
    Shift operator-() const { return {-down, -right}; }
    Place operator()(Place place) const {
        place.line += place.direction == ACROSS ? down : right;
        place.start += place.direction == ACROSS ? right : down;
        return place;
    }
};

struct Box {
    int rows = 0;
    int cols = 0;

    int lines(int direction) const { return direction == ACROSS ? rows : cols; }
    int line_length(int direction) const { return lines(!direction); }
    int shorter() const { return std::min(rows, cols); }
    int longer() const { return std::max(rows, cols); }
    std::int64_t area() const { return std::int64_t{rows} * cols; }
    Box turned() const { return {cols, rows}; }
    bool holds(Box other) const { return other.rows <= rows && other.cols <= cols; }
    bool operator==(const Box&) const = default;
};

// The smallest rectangle around some words.
class Bounds {
public:
    void add(Place place, int length) {
        const auto [direction, line, start] = place;
        first_[direction] = std::min(first_[direction], line);
        end_[direction] = std::max(end_[direction], line + 1);
        first_[!direction] = std::min(first_[!direction], start);
        end_[!direction] = std::max(end_[!direction], start + length);
    }

    bool empty() const { return first_[ACROSS] == FAR; }
    Shift corner() const { return empty() ? Shift{} : Shift{first_[ACROSS], first_[DOWN]}; }
    Box box() const {
        return empty() ? Box{} : Box{end_[ACROSS] - first_[ACROSS], end_[DOWN] - first_[DOWN]};
    }

private:
    static constexpr int FAR = std::numeric_limits<int>::max();

    // Indexed by direction: the lines of across words are rows, those of down words columns.
    int first_[2] = {FAR, FAR};
    int end_[2] = {-FAR, -FAR};
};

// The cells within `reach` rows or columns of a cell.
struct Window {
    int row = 0;
    int col = 0;
    int reach = 0;
};

}  // namespace cwkit::layout
