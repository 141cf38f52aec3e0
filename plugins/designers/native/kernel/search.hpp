#pragma once

#include <functional>

#include "annealer.hpp"

namespace cwkit::design {

struct Design {
    std::size_t outline;
    Result result;
};

// Returns different patterns that keep the rules, the most promising first. The work grows in
// proportion to `runs`. `poll` gets the share that is done, and may throw.
std::vector<Design> search(const Rules& rules, const std::vector<Outline>& outlines,
                           Lexicon& lexicon, u64 seed, int runs,
                           const std::function<void(double)>& poll);

}  // namespace cwkit::design
