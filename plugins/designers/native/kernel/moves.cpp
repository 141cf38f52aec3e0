#include "moves.hpp"

namespace cwkit::design {
namespace {

constexpr int FLIPS = 65, SLIDES = 17;  // in a hundred moves; the rest slide a row of blocks
constexpr int LONGEST_FLIP = 3, MOST_MENDS = 5;
constexpr int TRIES_FOR_A_DIVIDER = 20;

}  // namespace

Moves::Moves(const Rules& rules, const Outline& outline, Random& random)
    : rules_(rules), outline_(outline), random_(random) {
    for (int direction : {ACROSS, DOWN})
        for (int line = 0; line < rules.size.lines(direction); line++)
            for (int position = 0; position < rules.size.length(direction); position++)
                if (const Place place{direction, line, position}; can_change(place)) {
                    free_.push_back(place);
                    free_masks_[direction][line] |= u32{1} << position;
                }
}

Moves::Lines Moves::change(const Pattern& before, Pattern& pattern) {
    before_ = &before;
    changed_ = {};
    const int kind = random_.below(100);
    if (kind < FLIPS) flip(pattern);
    else if (kind < FLIPS + SLIDES || rules_.bars) slide(pattern);
    else slide_row_of_blocks(pattern);
    for (int left = MOST_MENDS; mend_short_run(pattern); left--)
        if (!left) return {};
    return changed_;
}

// Most changes leave a run too short for a word. False if there is none.
bool Moves::mend_short_run(Pattern& pattern) {
    for (int direction : {ACROSS, DOWN})
        for (u32 lines = changed_[direction]; lines; lines &= lines - 1) {
            const int line = int(lowest_bit(lines));
            const u32 joins = pattern.joins(direction, line);
            const u32 cells = rules_.allows_unchecked() ? joins : pattern.open(direction, line);
            const u32 starts = cells & ~(joins << 1) & ~runs_of(joins, rules_.shortest_word - 1);
            if (!starts) continue;
            const int first = int(lowest_bit(starts));
            mend(pattern, {direction, line, first}, 1 + int(lowest_bit(~(joins >> first))));
            return true;
        }
    return false;
}

// Lengthens a run by removing an old divider at one end, or else covers it in blocks.
void Moves::mend(Pattern& pattern, Place first, int length) {
    const Place before = first.moved(0, -1), after = first.moved(0, length - rules_.bars);
    auto can_go = [&](Place end) { return is_free(end) && has_divider(*before_, end); };
    if (!rules_.bars && (random_.percent(50) || !(can_go(before) || can_go(after)))) {
        for (int step = 0; step < length; step++) set(pattern, first.moved(0, step), true);
    } else {
        const bool opens_before = can_go(before) && !(can_go(after) && random_.percent(50));
        set(pattern, opens_before ? before : after, false);
    }
}

bool Moves::has_divider(const Pattern& pattern, Place place) const {
    return rules_.bars ? pattern.has_bar_after(place) : pattern.has_block(place);
}

bool Moves::is_free(Place place) const {
    return rules_.size.contains(place) &&
           free_masks_[place.direction][place.line] >> place.position & 1;
}

bool Moves::can_change(Place place) const {
    if (!rules_.size.contains(place.moved(0, rules_.bars))) return false;
    for (Place each : {place, opposite(place)})
        if (has_divider(outline_.pattern, each) || has_divider(outline_.fixed, each)) return false;
    return true;
}

Place Moves::opposite(Place place) const {
    const bool across = place.direction == ACROSS;
    if (across ? rules_.flips_rows : rules_.flips_columns)
        place.line = rules_.size.lines(place.direction) - 1 - place.line;
    if (across ? rules_.flips_columns : rules_.flips_rows)
        place.position = rules_.size.length(place.direction) - 1 - place.position - rules_.bars;
    return place;
}

void Moves::set(Pattern& pattern, Place place, bool divider) {
    if (!is_free(place) || has_divider(pattern, place) == divider) return;
    for (Place each : {place, opposite(place)}) {
        if (rules_.bars) pattern.set_bar_after(each, divider);
        else pattern.set_block(each, divider);
        changed_[each.direction] |= u32{1} << each.line;
        changed_[1 - each.direction] |= u32{1} << each.position;
    }
}

Place Moves::any_place() { return free_[random_.below(int(free_.size()))]; }

Place Moves::any_divider(const Pattern& pattern) {
    Place place = any_place();
    for (int tries = TRIES_FOR_A_DIVIDER; tries && !has_divider(pattern, place); tries--)
        place = any_place();
    return place;
}

// Adds or removes a few dividers in a row.
void Moves::flip(Pattern& pattern) {
    const Place first = random_.percent(40) ? any_divider(pattern) : any_place();
    const bool divider = !has_divider(pattern, first);
    const int length = random_.between(1, rules_.bars ? 2 : LONGEST_FLIP);
    for (int step = 0; step < length; step++) set(pattern, first.moved(0, step), divider);
}

// Moves one divider to a place nearby.
void Moves::slide(Pattern& pattern) {
    const Place from = any_divider(pattern);
    const int lines = random_.percent(70) ? 0 : random_.between(-2, 2);
    const int distance = random_.percent(70) ? 1 : 2;
    const Place to = from.moved(lines, random_.percent(50) ? distance : -distance);
    if (!is_free(to)) return;
    set(pattern, from, false);
    set(pattern, to, true);
}

// Moves blocks that stand in a row, such as those that reach in from an edge, to a line nearby.
void Moves::slide_row_of_blocks(Pattern& pattern) {
    Place place = any_divider(pattern);
    const int distance = random_.percent(70) ? 1 : random_.between(2, 3);
    const int lines = random_.percent(50) ? distance : -distance;
    auto is_movable = [&](Place each) { return is_free(each) && pattern.has_block(each); };
    while (is_movable(place.moved(0, -1))) place.position--;
    for (; is_movable(place); place.position++) {
        set(pattern, place, false);
        set(pattern, place.moved(lines, 0), true);
    }
}

}  // namespace cwkit::design
