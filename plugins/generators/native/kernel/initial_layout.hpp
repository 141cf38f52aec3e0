// A first layout, made greedily, for the annealer to start from.
#pragma once

#include <functional>
#include <vector>

#include "geometry.hpp"
#include "random.hpp"
#include "words.hpp"

namespace cwkit::layout {

struct InitialLayout {
    Box box;
    std::vector<Place> places;
    int unplaced = 0;  // 0 unless the box is the limit
    int pieces = 0;    // not counting those of the words that start at home
    Shift shift;       // from the homes to these places
};

// The next size of box to try. It contains `box`, if that came from an initial layout.
Box larger_box(Box box, const Words& words, Box limit);

// Places the words in ever larger boxes, up to the limit, until all words fit and more room joins
// no more of them. `poll` is called often, and may throw to stop.
InitialLayout make_initial_layout(const Words& words, bool barred, Box limit, Random& random,
                                  const std::function<void()>& poll);

// Puts the words that have homes there, and the others around them, in a box with room to spare as
// far as the limit allows. With `one_piece`, only the largest piece and those with pins start at
// home. Throws std::invalid_argument if the homes contradict each other or the phrase.
InitialLayout make_layout_around_homes(const Words& words, bool barred, Box limit, bool one_piece,
                                       Random& random, const std::function<void()>& poll);

}  // namespace cwkit::layout
