#pragma once

#include "search.hpp"

namespace cwkit::fill {

// An order of the cells that gives the exhaustive search a small tree. It compares orders on
// samples of their trees, for a small share of the work that the whole would take.
// It leaves the board as it was.
std::vector<u32> choose_order(Board& board, const Poll& poll);

}  // namespace cwkit::fill
