// A finished layout, how good it is, and which boxes could hold a better one.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "board.hpp"
#include "geometry.hpp"
#include "words.hpp"

namespace cwkit::layout {

// Smaller is better, and each field counts before all those after it.
struct Cost {
    bool touching = false;  // pieces lie side by side
    int pieces = 0;
    int moved = 0;   // words that are not at home
    int oblong = 0;  // the longer side, if it breaks the rule on shape
    std::int64_t area = 0;
    int minus_crossings = 0;  // minus the number of crossings

    auto operator<=>(const Cost&) const = default;
};

struct Layout {
    // Takes a board that has every word. Moves them to the origin and, unless some have homes,
    // turns them to have no more rows than columns.
    Layout(const Board& board, int pieces, bool touching);

    // Swaps rows and columns.
    void turn();

    std::vector<Place> places;
    Box box;
    Shift shift;  // from the words' homes to these places
    Bounds held;  // of the words that are at home
    Cost cost;
};

// How many words the work of improving a layout is sized for, since those at home stay there.
int free_words(const Layout& layout, const Words& words);

// A random shift that takes the bounds into a box that can hold them.
Shift shift_into(Box box, const Bounds& bounds, Random& random);

// Whether a layout that fills this box would be smaller or better shaped than `best`.
bool would_improve(Box box, const Layout& best, const Words& words);

// The largest such boxes within the limit and below an area, which is at most that of `best`.
// Like the limit, they have no more rows than columns, unless words have homes. Then they can
// hold the words that are at home.
std::vector<Box> better_boxes(const Layout& best, const Words& words, Box limit,
                              std::int64_t below_area);

}  // namespace cwkit::layout
