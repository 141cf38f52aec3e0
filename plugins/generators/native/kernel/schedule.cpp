#include "schedule.hpp"

#include <algorithm>

namespace cwkit::layout {
namespace {

// Found by experiment. A small quiz has few good layouts and wants a hot search that roams among
// them; a large one has many and wants a cool search that settles into one.
struct Recipe {
    Cooling few;
    Cooling many;
};
constexpr int kSmallQuiz = 20;
constexpr int kLargeQuiz = 80;

// The columns are Aim's: temperature, word, length, crossing, open, piece, favour, urgency, patch.
constexpr Recipe kBlocks = {
    .few = {{60, 0, 160, 70, 4, 150, 70, 45, 10}, {42, 25, 155, 67, 4, 165, 170, 45, 10}},
    .many = {{52, 0, 165, 88, 4, 140, 30, 5, 7}, {32, 15, 165, 82, 4, 165, 55, 0, 6}},
};
constexpr Recipe kBars = {
    .few = {{55, 0, 155, 45, 0, 130, 130, 30, 7}, {38, 25, 155, 45, 0, 185, 320, 30, 7}},
    .many = {{50, 0, 165, 62, 0, 125, 50, 0, 5}, {32, 25, 165, 58, 0, 190, 120, 0, 5}},
};

constexpr int kContactCost = 40;
// Added to a value or cost so that it outweighs the temperature and a crossing or two.
constexpr int kFirmly = 200;

Aim blend(Aim from, const Aim& to, std::int64_t done, std::int64_t whole) {
    for (int Aim::* term :
         {&Aim::temperature, &Aim::word_value, &Aim::length_value, &Aim::crossing_value,
          &Aim::open_value, &Aim::piece_cost, &Aim::favour, &Aim::urgency, &Aim::patch_side}) {
        from.*term += static_cast<int>((to.*term - from.*term) * done / whole);
    }
    return from;
}

template <class Adjust>
Cooling adjusted(Cooling cooling, Adjust adjust) {
    adjust(cooling.first);
    adjust(cooling.last);
    return cooling;
}

}  // namespace

Aim Cooling::at(std::int64_t done, std::int64_t whole) const {
    return blend(first, last, done, whole);
}

Cooling packing(const Words& words, bool barred, int pieces) {
    const auto& [few, many] = barred ? kBars : kBlocks;
    // The blend is linear in 1 / count.
    const int count = std::clamp(words.count(), kSmallQuiz, kLargeQuiz);
    const int done = (count - kSmallQuiz) * kLargeQuiz, whole = (kLargeQuiz - kSmallQuiz) * count;
    const Cooling cooling{blend(few.first, many.first, done, whole),
                          blend(few.last, many.last, done, whole)};
    return adjusted(cooling, [&](Aim& aim) {
        aim.contact_cost = kContactCost;
        aim.pieces = pieces;
        aim.islands = pieces > 1;
    });
}

Cooling cramming(const Words& words, bool barred) {
    return adjusted(packing(words, barred, words.count()), [](Aim& aim) {
        aim.crossing_value /= 3;
        aim.contact_cost = 0;
    });
}

Cooling joining(const Words& words, bool barred) {
    return adjusted(packing(words, barred, words.fewest_pieces), [](Aim& aim) {
        aim.word_value += 2 * kFirmly;
        aim.piece_cost += kFirmly;
        aim.open_value = 0;
        aim.islands = true;
    });
}

Cooling polishing(const Words& words, bool barred, int pieces) {
    return adjusted(packing(words, barred, pieces), [](Aim& aim) {
        aim.word_value += kFirmly;
        aim.piece_cost += kFirmly;
        aim.open_value = 0;
    });
}

}  // namespace cwkit::layout
