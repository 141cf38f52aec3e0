#include "layout.hpp"

#include <algorithm>
#include <utility>

#include "tuning.hpp"

namespace cwkit::layout {
namespace {

// The longer side is at most 1.5 times the shorter, or no longer than the longest word or the
// homes make it.
bool well_shaped(Box box, const Words& words) {
    const int forced = std::max(words.longest, words.home_bounds.box().longer());
    return 2 * box.longer() <= 3 * box.shorter() || box.longer() <= forced;
}

std::vector<Box> better_wide_boxes(const Layout& best, const Words& words, Box limit,
                                   std::int64_t below_area) {
    // A piece of several words has some in each direction.
    const int fewest_rows = best.cost.pieces < words.count() ? words.shortest : 1;
    // An oblong layout is improved by a shorter box of any area, so it is that side which is cut.
    const std::int64_t cols_wanted = best.cost.oblong
                                         ? (best.cost.oblong * below_area - 1) / best.cost.area
                                         : 2 * best.box.longer();
    std::vector<Box> boxes;
    for (int cols = words.longest; cols <= limit.cols && cols <= cols_wanted; ++cols) {
        Box box{std::min(cols, limit.rows), cols};
        if (!best.cost.oblong && box.area() >= below_area) {
            box.rows = static_cast<int>((below_area - 1) / cols);
        }
        if (box.rows < fewest_rows || !would_improve(box, best, words)) continue;
        while (!boxes.empty() && boxes.back().rows <= box.rows) boxes.pop_back();
        boxes.push_back(box);
    }
    return boxes;
}

}  // namespace

Layout::Layout(const Board& board, int pieces, bool touching) : places(board.places()) {
    const Words& words = board.words();
    Bounds bounds;
    for (int word = 0; word < words.count(); ++word) bounds.add(places[word], words[word].length);
    const Shift to_origin = -bounds.corner();
    for (int word = 0; word < words.count(); ++word) {
        places[word] = to_origin(places[word]);
        if (board.at_home(word)) held.add(places[word], words[word].length);
    }
    box = bounds.box();
    shift = board.shift() + to_origin;
    const int oblong = well_shaped(box, words) ? 0 : box.longer();
    cost = {touching, pieces, board.moved(), oblong, box.area(), -board.crossings()};
    if (!words.homes && box.rows > box.cols) turn();
}

void Layout::turn() {
    std::swap(box.rows, box.cols);
    for (Place& place : places) place.direction = !place.direction;
}

int free_words(const Layout& layout, const Words& words) {
    const int at_home = words.homes - layout.cost.moved;
    return std::min(words.count(), words.count() - at_home + LEAST_FREE_WORDS);
}

Shift shift_into(Box box, const Bounds& bounds, Random& random) {
    const int down = random.between(0, box.rows - bounds.box().rows);
    const int right = random.between(0, box.cols - bounds.box().cols);
    return Shift{down, right} + -bounds.corner();
}

bool would_improve(Box box, const Layout& best, const Words& words) {
    if (best.cost.oblong) return box.longer() < best.cost.oblong;
    return box.area() < best.cost.area && well_shaped(box, words);
}

std::vector<Box> better_boxes(const Layout& best, const Words& words, Box limit,
                              std::int64_t below_area) {
    std::vector<Box> boxes = better_wide_boxes(best, words, limit, below_area);
    if (!words.homes) return boxes;
    for (Box box : better_wide_boxes(best, words, limit.turned(), below_area)) {
        boxes.push_back(box.turned());
    }
    std::erase_if(boxes, [&](Box box) { return !box.holds(best.held.box()); });
    return boxes;
}

}  // namespace cwkit::layout
