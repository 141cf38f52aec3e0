// The problem as Python states it.
#pragma once

#include <string>
#include <vector>

#include "pattern.hpp"

namespace cwkit::design {

// What is decided before the search.
struct Outline {
    Pattern pattern;                      // its blocks and bars stay
    Pattern fixed;                        // has a block or a bar wherever none may be added
    std::vector<std::u32string> letters;  // by cell in reading order; several for a rebus
    // For each line, a bit at the first cell of each slot that needs no listed word.
    std::array<std::array<u32, LONGEST_SIDE>, 2> own_slots{};
};

struct Rules {
    Size size;
    bool bars;
    bool flips_rows, flips_columns;  // the symmetry: how a cell's opposite is found
    bool one_cell_joins;
    int shortest_word;
    std::vector<int> most_unchecked;  // by length
    int unchecked_in_a_row;
    int max_words, max_blocks;
    int longest_across;  // of the slots that are still to be filled; a wish, not a rule

    bool allows_unchecked() const { return most_unchecked.back() > 0; }
};

}  // namespace cwkit::design
