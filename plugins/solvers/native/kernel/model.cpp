#include "model.hpp"

#include <algorithm>

namespace cwkit::fill {
namespace {

// Long lists are the fastest, but with thousands of slots they would take too much memory.
constexpr std::size_t LONG_LIST = 2500, SHORT_LIST = 200, LISTED_WORDS = 500'000;
constexpr u32 MANY_SLOTS = 48;  // of one length; with so many, revision removes used-up words
constexpr u32 SCARCE_COPIES_PER_SLOT = 2;
constexpr std::size_t FREQUENCY_SAMPLE = 1024;  // words of each group

}  // namespace

Model::Model(const Problem& problem, const Grading* grading)
    : problem(problem), grading(grading), cells(problem.cell_count()) {
    longest_list =
        u32(std::clamp(LISTED_WORDS / (1 + problem.slots.size()), SHORT_LIST, LONG_LIST));
    for (u32 group = 0; group < problem.groups.size(); group++)
        lexicons_.emplace_back(problem, group, grading);
    for (const Problem::Slot& slot : problem.slots) {
        const Lexicon& lexicon = lexicons_[slot.group];
        const Group& group = problem.groups[slot.group];
        u32 number = u32(slots.size()), first = u32(crossings.size());
        slots.push_back({&lexicon, first, lexicon.chunks, group.width, slot.group, NONE,
                         group.slot_count >= MANY_SLOTS && group.usual_copies < group.slot_count});
        crossings.resize(first + lexicon.chunks * CHUNK);
        for (u32 at = 0; at < group.width; at++) {
            Cell& cell = cells[slot.cells[at]];
            cell[cell[0].slot != NONE] = {number, first + at};
        }
    }
    checked.resize(crossings.size() / CHUNK);
    for (const Cell& cell : cells) {
        if (cell[1].slot == NONE) continue;
        crossings[cell[0].index] = cell[1];
        crossings[cell[1].index] = cell[0];
        for (Place place : cell) checked[place.index / CHUNK] |= u8(1 << place.index % CHUNK);
    }
    find_scarce_groups();
    measure_frequencies();
}

void Model::find_scarce_groups() {
    std::vector<u32> places(problem.groups.size(), NONE);
    for (u32 slot = 0; slot < slots.size(); slot++) {
        const Group& group = problem.groups[slots[slot].group];
        if (group.slot_count < 2 || group.copy_count > SCARCE_COPIES_PER_SLOT * group.slot_count)
            continue;
        u32& place = places[slots[slot].group];
        if (place == NONE) {
            place = u32(scarce_groups.size());
            scarce_groups.push_back({slots[slot].group, group.table(), {}});
        }
        slots[slot].scarce = place;
        scarce_groups[place].slots.push_back(slot);
    }
}

void Model::measure_frequencies() {
    u32 uses[LETTERS] = {};
    for (const Group& group : problem.groups)
        for (u32 index = 0; index < group.size; index += 1 + group.size / FREQUENCY_SAMPLE)
            for (u32 at = 0; at < group.width; at += problem.alphabet.digits())
                uses[u8(group.word(index)[at])]++;
    for (u32 byte = 0; byte < 4; byte++)
        for (u32 set = 0; set < 256; set++)
            for (u32 bit : Bits(set)) frequencies_[byte][set] += float(1 + uses[8 * byte + bit]);
}

}  // namespace cwkit::fill
