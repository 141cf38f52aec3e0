#include "lane.hpp"

#include <algorithm>
#include <cstdlib>

#include "tuning.hpp"

namespace layout {
namespace {

std::vector<Place> shifted(std::vector<Place> places, int down, int right) {
    for (Place& place : places) {
        place.line += place.direction == kAcross ? down : right;
        place.start += place.direction == kAcross ? right : down;
    }
    return places;
}

}  // namespace

Lane::Lane(const Words& words, bool barred, Box limit, std::uint64_t seed)
    : annealer_(words, barred, seed), limit_(limit) {}

void Lane::start(Box box, const std::vector<Place>& places) {
    annealer_.start(box, places);
    steps_in_box_ = 0;
}

void Lane::start_from(const Layout& layout, Box box) {
    start(box, shifted(layout.places, (box.rows - layout.box.rows) / 2, (box.cols - layout.box.cols) / 2));
}

void Lane::run(const Aim& aim, std::int64_t work, bool shrinking) {
    const Board& board = annealer_.board();
    const std::int64_t patience = std::int64_t{kPatience} * board.words().count();
    const std::int64_t end = annealer_.work() + work;
    annealer_.aim(aim);
    record();
    for (bool improved = true; annealer_.work() < end;) {
        const bool outdone = improved && shrinking && !promises_better(board.box(), *best, board.words());
        if ((outdone || (shrinking && steps_in_box_ > patience)) && !shrink()) return;
        if (++steps_in_box_ % kFavourEvery == 0) annealer_.favour_waiting();
        improved = annealer_.step() && record();
    }
}

// Keeps the board's layout if it is whole and the best so far.
bool Lane::record() {
    if (annealer_.waiting()) return false;
    if (best && !best->faults.touching && annealer_.pieces() > best->faults.pieces) return false;
    const Board& board = annealer_.board();
    Layout layout(board.words(), board.places(), annealer_.pieces(), annealer_.contacts() > 0, board.crossings());
    if (best && layout.faults >= best->faults) return false;
    best = std::move(layout);
    return true;
}

// Crops the best layout to a box that would beat it. False if there is none.
bool Lane::shrink() {
    std::vector<Box> boxes = better_boxes(*best, annealer_.board().words(), limit_);
    if (boxes.empty()) return false;
    Random& random = annealer_.random();
    const auto appeal = [&](Box box) {
        const std::int64_t lost = std::int64_t{std::max(0, best->box.rows - box.rows)} * best->box.cols + std::int64_t{std::max(0, best->box.cols - box.cols)} * best->box.rows;
        const int margin = !annealer_.board().barred();
        return Box{box.rows + margin, box.cols + margin}.area() * 1000 - lost * annealer_.board().words().count() * kBoxLoss / 10 + random.below(kBoxNoise * best->box.cols);
    };
    Box box;
    std::int64_t top = INT64_MIN;
    for (Box candidate : boxes) {
        if (const std::int64_t value = appeal(candidate); value > top) top = value, box = candidate;
    }
    const int down = random.below(2) * (box.rows - best->box.rows);
    const int right = random.below(2) * (box.cols - best->box.cols);
    start(box, shifted(best->places, down, right));
    return true;
}

}  // namespace layout
