// One of the searches that run side by side. Between rounds they share the best layout.
#pragma once

#include <cstdint>
#include <optional>

#include "annealer.hpp"
#include "layout.hpp"

namespace layout {

class alignas(128) Lane {  // lanes run on different cores, and must share no cache line
public:
    Lane(const Words& words, bool barred, Box limit, std::uint64_t seed);

    void start(Box box, const std::vector<Place>& places);
    // Starts from a layout, in the middle of this box.
    void start_from(const Layout& layout, Box box);

    // Anneals for this much work. If `shrinking`, in boxes that would beat the best layout, else in the same box.
    void run(const Aim& aim, std::int64_t work, bool shrinking);

    std::optional<Layout> best;

private:
    bool record();
    bool shrink();

    Annealer annealer_;
    Box limit_;
    std::int64_t steps_in_box_ = 0;
};

}  // namespace layout
