// The whole search: from words to the best layout that the effort finds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "layout.hpp"

namespace cwkit::layout {

struct Settings {
    bool barred = false;
    Box limit;  // one side at least is as long as the longest word, and it holds the homes
    std::uint64_t seed = 0;
    int effort = 100;               // in percent of the usual work
    std::optional<double> seconds;  // search for this long instead
    bool threads = false;           // changes the time taken, never the result
};

// Called every few milliseconds on the caller's thread with the share done. It may throw to stop
// the search.
using Report = std::function<void(double share)>;

// None if no layout was found within the limit.
std::optional<Layout> search(const Words& words, const Settings& settings, const Report& report);

}  // namespace cwkit::layout
