// A finished layout, how good it is, and which boxes could hold a better one.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "geometry.hpp"
#include "words.hpp"

namespace cwkit::layout {

// Smaller is better, and each field counts before all those after it.
struct Cost {
    bool touching = false;  // pieces lie side by side
    int pieces = 0;
    int oblong = 0;  // the longer side, if it breaks the rule on shape
    std::int64_t area = 0;
    int minus_crossings = 0;  // minus the number of crossings

    auto operator<=>(const Cost&) const = default;
};

struct Layout {
    // Takes a place for every word. Moves them to the origin, with no more rows than columns.
    Layout(const Words& words, std::vector<Place> placed, int pieces, bool touching, int crossings);

    // Swaps rows and columns.
    void turn();

    std::vector<Place> places;
    Box box;
    Cost cost;
};

// Whether a layout that fills this box would be smaller or better shaped than `best`.
bool would_improve(Box box, const Layout& best, const Words& words);

// The largest such boxes within the limit and below an area, which is at most that of `best`.
// Like the limit, they have no more rows than columns.
std::vector<Box> better_boxes(const Layout& best, const Words& words, Box limit,
                              std::int64_t below_area);

}  // namespace cwkit::layout
