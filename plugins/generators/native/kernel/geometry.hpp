// Places and boxes. The two directions are mirror images, so the code is written once for both.
#pragma once

#include <algorithm>
#include <cstdint>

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

struct Box {
    int rows = 0;
    int cols = 0;

    int lines(int direction) const { return direction == ACROSS ? rows : cols; }
    int line_length(int direction) const { return lines(!direction); }
    int shorter() const { return std::min(rows, cols); }
    int longer() const { return std::max(rows, cols); }
    std::int64_t area() const { return std::int64_t{rows} * cols; }
    bool operator==(const Box&) const = default;
};

// The cells within `reach` rows or columns of a cell.
struct Window {
    int row = 0;
    int col = 0;
    int reach = 0;
};

}  // namespace cwkit::layout
