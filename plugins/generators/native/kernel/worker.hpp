// One of the searches that run side by side. Between rounds they share the best layout.
#pragma once

#include <cstdint>
#include <optional>

#include "annealer.hpp"
#include "layout.hpp"

namespace cwkit::layout {

class alignas(128) Worker {  // workers run on different cores, and must share no cache line
public:
    Worker(const Words& words, bool barred, Box limit, int number, std::uint64_t seed);

    // Starts from places that fill `from`, moved to the middle of `box`. `shift` is that of
    // the places.
    void start(const std::vector<Place>& places, Shift shift, Box from, Box box);
    // Anneals in the same box for this much work.
    void anneal(const Parameters& parameters, std::int64_t work);
    // Anneals in boxes that would beat the best layout, for `work` of the `remaining` work.
    void shrink(const Schedule& schedule, std::int64_t work, std::int64_t remaining);

    std::optional<Layout> best;

private:
    // One run of a schedule, begun in a box that may well be too small.
    struct Attempt {
        std::int64_t begin = 0;
        std::int64_t length = 0;
        bool last = false;  // it goes on to the end, even if that comes late
        int widenings = 0;  // how often the box was due to be widened
    };

    void restart(Box box, std::vector<Place> places, Shift shift, Shift move);
    bool record();
    std::int64_t attempt_length(std::int64_t remaining) const;
    bool begin_attempt(std::int64_t remaining);
    bool crop_best(std::int64_t below_area, int kept_cell_rating);
    void widen();

    Annealer annealer_;
    const Board& board_;
    Box limit_;
    int number_;
    Attempt attempt_;
};

}  // namespace cwkit::layout
