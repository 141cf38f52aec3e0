#include "worker.hpp"

#include <algorithm>
#include <utility>

#include "tuning.hpp"

namespace cwkit::layout {

Worker::Worker(const Words& words, bool barred, Box limit, int number, std::uint64_t seed)
    : annealer_(words, barred, seed), board_(annealer_.board()), limit_(limit), number_(number) {}

void Worker::start(const std::vector<Place>& places, Shift shift, Box from, Box box) {
    restart(box, places, shift, {(box.rows - from.rows) / 2, (box.cols - from.cols) / 2});
    record();
}

// Moves the places, and the homes with them, into a box.
void Worker::restart(Box box, std::vector<Place> places, Shift shift, Shift move) {
    for (Place& place : places) place = move(place);
    annealer_.start(box, places, shift + move);
}

void Worker::anneal(const Parameters& parameters, std::int64_t work) {
    const std::int64_t end = annealer_.work() + work;
    annealer_.set_parameters(parameters);
    while (annealer_.work() < end) {
        if (annealer_.step()) record();
    }
}

void Worker::shrink(const Schedule& schedule, std::int64_t work, std::int64_t remaining) {
    const std::int64_t began = annealer_.work();
    for (std::int64_t now = began; now < began + work; now = annealer_.work()) {
        if (!attempt_.last && now >= attempt_.begin + attempt_.length) {
            if (!begin_attempt(std::max(work, remaining) - (now - began))) return;
        } else if (!would_improve(board_.box(), *best, board_.words())) {
            if (!crop_best(best->cost.area, KEPT_CELL_RATING)) return;
        }
        const std::int64_t percent = (now - attempt_.begin) * 100 / attempt_.length;
        const int next_widening = 100 - ((100 - WIDEN_FROM) >> attempt_.widenings);
        if (attempt_.widenings < WIDENINGS && percent >= next_widening) widen();
        annealer_.set_parameters(schedule.at(std::min<std::int64_t>(percent, 100), 100));

        const std::int64_t next_check =
            annealer_.work() + std::min<std::int64_t>(work, WORK_PER_CHECK);
        while (annealer_.work() < next_check) {
            if (annealer_.step() && record()) break;
        }
    }
}

// Keeps the board's layout if it is whole and the best so far.
bool Worker::record() {
    if (!annealer_.placed_all() || board_.moved_pins() > 0) return false;
    if (best && !best->cost.touching) {
        const Cost& cost = best->cost;
        if (annealer_.pieces() > cost.pieces) return false;
        const bool same_pieces = annealer_.pieces() == cost.pieces;
        if (same_pieces && board_.moved() > cost.moved) return false;
        const bool same_room =
            same_pieces && board_.moved() == cost.moved && board_.box() == best->box;
        if (same_room && -board_.crossings() >= cost.minus_crossings) return false;
    }
    annealer_.charge(WORK_PER_RECORDED * board_.words().count());
    Layout layout(board_, annealer_.pieces(), annealer_.touching());
    if (best && layout.cost >= best->cost) return false;
    best = std::move(layout);
    return true;
}

// The lengths are planned from the end, so that the last attempt, the longest, ends with the work.
std::int64_t Worker::attempt_length(std::int64_t remaining) const {
    const std::int64_t words = free_words(*best, board_.words());
    const std::int64_t few = std::min<std::int64_t>(words, 1000);  // so that the power fits
    std::int64_t length =
        remaining / (1 + remaining / (few * few * few * few * LONGEST_ATTEMPT_WORK));
    // With some slack, so that rounding never puts in one more short attempt.
    const std::int64_t most =
        std::max(words * FIRST_ATTEMPT_WORK, attempt_.length * (ATTEMPT_GROWTH + 2));
    while (length > most) length /= ATTEMPT_GROWTH;
    return std::max<std::int64_t>(length, 1);
}

// A longer attempt than the last should do better, so it skips the boxes just below the best.
bool Worker::begin_attempt(std::int64_t remaining) {
    const std::int64_t length = attempt_length(remaining);
    const std::int64_t words = board_.words().count();
    const std::int64_t area = best->cost.area;
    std::int64_t reduction = area * (length > 2 * attempt_.length ? REDUCTION : REDUCTION_AGAIN);
    reduction = reduction * words / (words + REDUCTION_HALVED_AT);
    reduction = reduction * (number_ % 2 ? 100 + REDUCTION_SPREAD : 100 - REDUCTION_SPREAD) / 100;
    attempt_ = {annealer_.work(), length, length == remaining};
    return crop_best(area - reduction / 1000, 0) || crop_best(area, 0);
}

// Starts from the best layout, cropped to a better box below this area. False if there is none.
bool Worker::crop_best(std::int64_t below_area, int kept_cell_rating) {
    const Box from = best->box;
    const int margin = board_.barred() ? 0 : 1;  // words need no gap at the edge
    const int noise = std::max(BOX_NOISE / board_.words().count(), LEAST_BOX_NOISE);
    Random& random = annealer_.random();
    std::optional<Box> chosen;
    std::int64_t top = 0;
    for (const Box box : better_boxes(*best, board_.words(), limit_, below_area)) {
        const Box kept{std::min(box.rows, from.rows), std::min(box.cols, from.cols)};
        const std::int64_t rating = 100 * Box{box.rows + margin, box.cols + margin}.area() +
                                    kept_cell_rating * kept.area() +
                                    random.below(noise * from.cols);
        if (rating > top) {
            top = rating;
            chosen = box;
        }
    }
    if (!chosen) return false;
    Shift move;
    if (const Bounds& held = best->held; !held.empty()) {
        move = shift_into(*chosen, held, random);
    } else {
        move.down = random.below(2) * (chosen->rows - from.rows);
        move.right = random.below(2) * (chosen->cols - from.cols);
    }
    restart(*chosen, best->places, best->shift, move);
    return true;
}

// Late in an attempt, adds a line or a few to the box if the result would still beat the best
// layout.
void Worker::widen() {
    ++attempt_.widenings;
    const auto [rows, cols] = board_.box();
    const int more = 1 + cols * WIDEN_PERCENT / 100;
    for (const Box box : {Box{rows, cols + more}, Box{rows + more, cols}}) {
        const bool allowed = limit_.holds(box) && (box.rows <= box.cols || board_.words().homes);
        if (allowed && would_improve(box, *best, board_.words())) {
            const int side = annealer_.random().below(2);
            restart(box, board_.places(), board_.shift(),
                    {side * (box.rows - rows), side * (box.cols - cols)});
            return;
        }
    }
}

}  // namespace cwkit::layout
