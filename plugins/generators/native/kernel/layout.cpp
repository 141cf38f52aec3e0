#include "layout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace cwkit::layout {
namespace {

// The longer side is at most 1.5 times the shorter, or no longer than the longest word.
bool well_shaped(Box box, const Words& words) {
    return 2 * box.longer() <= 3 * box.shorter() || box.longer() <= words.longest;
}

}  // namespace

Layout::Layout(const Words& words, std::vector<Place> placed, int pieces, bool touching,
               int crossings)
    : places(std::move(placed)) {
    // Indexed by direction: the lines of across words are rows, those of down words columns.
    int first[2] = {std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    int end[2] = {0, 0};
    for (int word = 0; word < words.count(); ++word) {
        const auto [direction, line, start] = places[word];
        first[direction] = std::min(first[direction], line);
        end[direction] = std::max(end[direction], line + 1);
        first[!direction] = std::min(first[!direction], start);
        end[!direction] = std::max(end[!direction], start + words[word].length);
    }
    for (Place& place : places) {
        place.line -= first[place.direction];
        place.start -= first[!place.direction];
    }
    box = {end[ACROSS] - first[ACROSS], end[DOWN] - first[DOWN]};
    cost = {touching, pieces, well_shaped(box, words) ? 0 : box.longer(), box.area(), -crossings};
    if (box.rows > box.cols) turn();
}

void Layout::turn() {
    std::swap(box.rows, box.cols);
    for (Place& place : places) place.direction = !place.direction;
}

bool would_improve(Box box, const Layout& best, const Words& words) {
    if (best.cost.oblong) return box.longer() < best.cost.oblong;
    return box.area() < best.cost.area && well_shaped(box, words);
}

std::vector<Box> better_boxes(const Layout& best, const Words& words, Box limit,
                              std::int64_t below_area) {
    // A piece of several words has some in each direction.
    const int fewest_rows = best.cost.pieces < words.count() ? words.shortest : 1;
    // An oblong layout is improved by a shorter box of any area, so it is that side which is cut.
    const std::int64_t cols_wanted =
        best.cost.oblong ? (best.cost.oblong * below_area - 1) / best.cost.area : 2 * best.box.cols;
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

}  // namespace cwkit::layout
