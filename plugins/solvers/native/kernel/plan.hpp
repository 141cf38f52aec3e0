// The order in which to fill a grid: its tightest part first.
#pragma once

#include "board.hpp"
#include "random.hpp"

namespace cwkit::fill {

struct Plan {
    std::vector<u32> cells;  // the open ones, each as soon as all its slots have had their turn
    // Places in `cells` at which the fills so far are few, so that what follows adds freedom.
    std::vector<u32> stage_ends;
};

// Orders the open slots so that, by estimate, few fills of the first ones are lost to later ones.
// The plans that `random` gives differ much in how well they do.
Plan make_plan(Board& board, Random& random, u64 work);

}  // namespace cwkit::fill
