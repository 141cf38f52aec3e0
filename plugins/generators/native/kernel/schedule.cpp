#include "schedule.hpp"

#include <algorithm>

namespace cwkit::layout {
namespace {

// Found by experiment. A small quiz has few good layouts and needs a high temperature to move
// between them; a large one has many and needs a low one to converge on one.
struct Schedules {
    Schedule few;
    Schedule many;
};
constexpr int SMALL_QUIZ = 20;
constexpr int LARGE_QUIZ = 80;

// In the order of Parameters: temperature, word, length, crossing, open, piece, bonus, priority,
// patch. Long words are so much harder to place that value grows faster than length.
constexpr Schedules BLOCK_SCHEDULES = {
    .few = {{69, -55, 215, 70, 4, 165, 135, 35, 13}, {49, -35, 215, 67, 4, 180, 235, 35, 13}},
    .many = {{52, -95, 255, 88, 5, 165, 55, 5, 8}, {34, -85, 255, 82, 5, 190, 80, 5, 7}},
};
constexpr Schedules BAR_SCHEDULES = {
    .few = {{55, -25, 170, 48, 0, 130, 130, 30, 8}, {38, 0, 170, 48, 0, 185, 320, 30, 8}},
    .many = {{52, -25, 180, 64, 0, 125, 50, 0, 5}, {34, 0, 180, 60, 0, 190, 120, 0, 5}},
};

constexpr int CONTACT_COST = 40;
// Added to a value or cost so that it outweighs the temperature and a crossing or two.
constexpr int DOMINANT = 200;
// With every word held in the box, it takes more heat to rearrange them.
constexpr int CROSSINGS_TEMPERATURE_PERCENT = 130;

// While words may leave their homes, joining two pieces is worth a few homes, and a home several
// crossings. At the end it is too cold for a word to leave without cause.
constexpr int HOME_VALUE = 120;
constexpr int KEEPING_CROSSING_VALUE = 15;
constexpr int KEEPING_TEMPERATURES[] = {60, 10};

Parameters blend(Parameters from, const Parameters& to, std::int64_t done, std::int64_t whole) {
    for (int Parameters::* term :
         {&Parameters::temperature, &Parameters::word_value, &Parameters::length_value,
          &Parameters::crossing_value, &Parameters::open_value, &Parameters::piece_cost,
          &Parameters::waiting_bonus, &Parameters::waiting_priority, &Parameters::patch_side}) {
        from.*term += static_cast<int>((to.*term - from.*term) * done / whole);
    }
    return from;
}

template <class Adjust>
Schedule adjusted(Schedule schedule, Adjust adjust) {
    adjust(schedule.first);
    adjust(schedule.last);
    return schedule;
}

}  // namespace

Parameters Schedule::at(std::int64_t done, std::int64_t whole) const {
    return blend(first, last, done, whole);
}

Schedule packing(const Words& words, bool barred, int pieces) {
    const auto& [few, many] = barred ? BAR_SCHEDULES : BLOCK_SCHEDULES;
    // The blend is linear in 1 / count.
    const int count = std::clamp(words.count(), SMALL_QUIZ, LARGE_QUIZ);
    const int done = (count - SMALL_QUIZ) * LARGE_QUIZ, whole = (LARGE_QUIZ - SMALL_QUIZ) * count;
    const Schedule schedule{blend(few.first, many.first, done, whole),
                            blend(few.last, many.last, done, whole)};
    return adjusted(schedule, [&](Parameters& parameters) {
        parameters.contact_cost = CONTACT_COST;
        parameters.pieces = pieces;
        parameters.new_pieces = pieces > 1;
    });
}

Schedule loose_packing(const Words& words, bool barred) {
    return adjusted(packing(words, barred, words.count()), [](Parameters& parameters) {
        parameters.word_value = std::max(0, parameters.word_value);
        parameters.crossing_value /= 3;
        parameters.contact_cost = 0;
    });
}

Schedule joining(const Words& words, bool barred) {
    return adjusted(packing(words, barred, words.fewest_pieces), [](Parameters& parameters) {
        parameters.word_value = 2 * DOMINANT;
        parameters.piece_cost += DOMINANT;
        parameters.open_value = 0;
        parameters.new_pieces = true;
    });
}

Schedule keeping(const Words& words, bool barred) {
    Schedule schedule = adjusted(joining(words, barred), [](Parameters& parameters) {
        parameters.word_value += DOMINANT;
        parameters.piece_cost += DOMINANT;
        parameters.crossing_value = KEEPING_CROSSING_VALUE;
        parameters.home_value = HOME_VALUE;
    });
    schedule.first.temperature = KEEPING_TEMPERATURES[0];
    schedule.last.temperature = KEEPING_TEMPERATURES[1];
    return schedule;
}

Schedule adding_crossings(const Words& words, bool barred, int pieces) {
    return adjusted(packing(words, barred, pieces), [](Parameters& parameters) {
        parameters.temperature = parameters.temperature * CROSSINGS_TEMPERATURE_PERCENT / 100;
        parameters.word_value = DOMINANT;
        parameters.piece_cost += DOMINANT;
        parameters.open_value = 0;
    });
}

}  // namespace cwkit::layout
