#include "aim.hpp"

#include <algorithm>

namespace layout {
namespace {

// Found by experiment. A small quiz has few good layouts and wants a hot search that roams among
// them; a large one has many and wants a cool search that settles into one.
struct Recipe {
    Cooling small;
    Cooling large;
};
constexpr int kSmallQuiz = 20;
constexpr int kLargeQuiz = 80;

// The columns are Aim's: temperature, word, length, crossing, open, piece, favour.
constexpr Recipe kBlocks = {
    .small = {{60, 0, 155, 65, 4, 150, 70}, {42, 25, 155, 68, 4, 165, 170}},
    .large = {{48, 0, 165, 88, 4, 140, 28}, {30, 40, 165, 80, 4, 165, 65}},
};
constexpr Recipe kBars = {
    .small = {{55, 0, 155, 45, 0, 130, 130}, {38, 25, 155, 45, 0, 185, 320}},
    .large = {{48, 0, 165, 62, 0, 125, 50}, {30, 40, 165, 58, 0, 190, 140}},
};

constexpr int kContactCost = 40;
// Added to a value or cost so that it outweighs the temperature and a crossing or two.
constexpr int kFirmly = 200;

Aim blend(Aim from, const Aim& to, std::int64_t done, std::int64_t whole) {
    for (int Aim::* term :
         {&Aim::temperature, &Aim::word_value, &Aim::length_value, &Aim::crossing_value,
          &Aim::open_value, &Aim::piece_cost, &Aim::favour}) {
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
    const auto& [small, large] = barred ? kBars : kBlocks;
    // The blend is linear in 1 / count.
    const int count = std::clamp(words.count(), kSmallQuiz, kLargeQuiz);
    const int done = (count - kSmallQuiz) * kLargeQuiz, whole = (kLargeQuiz - kSmallQuiz) * count;
    const Cooling cooling{blend(small.first, large.first, done, whole),
                          blend(small.last, large.last, done, whole)};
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

}  // namespace layout
