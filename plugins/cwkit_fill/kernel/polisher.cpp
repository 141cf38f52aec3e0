#include "polisher.hpp"

#include <cmath>
#include <numeric>

namespace cwkit::fill {
namespace {

constexpr u32 DISTRICT = 500;

}  // namespace

Polisher::Polisher(Board& board, Random& random, const Poll& poll)
    : board_(board), model_(board.model()), random_(random), poll_(poll), greedy_(model_, random),
      search_(board, *this, poll), words_(model_.crossings.size() / CHUNK + OVERRUN),
      patch_size_(T(40, 20)), cell_stamps_(model_.cells.size()), slot_stamps_(model_.slots.size()) {
    greedy_.noise = T(41, 0.5f);
    for (u32 slot = 0; slot < model_.slots.size(); slot++) ceilings_.push_back(best_worth(slot));
}

int Polisher::worth(u32 slot) const {
    return model_.grading->worth[letters_of(words_.data())[model_.grade_place(slot).index]];
}

int Polisher::best_worth(u32 slot) const {
    return model_.grading->worth[highest_bit(board_.letters(model_.grade_place(slot)))];
}

Fill Polisher::polish(Fill fill, u64 work) {
    fill_ = std::move(fill);
    Patch whole{std::vector<u32>(model_.cells.size()), std::vector<u32>(model_.slots.size())};
    std::iota(whole.cells.begin(), whole.cells.end(), 0);
    std::iota(whole.slots.begin(), whole.slots.end(), 0);
    const Board::Mark root = board_.mark();
    for (u32 cell : whole.cells) board_.limit(cell, only(fill_[cell]));
    board_.propagate();
    adopt(whole);
    board_.undo(root);

    const u64 end = board_.work() + work;
    for (bool perfect = false; !perfect && board_.work() < end; board_.undo(root)) {
        u32 slot = poor_slot(whole);
        if (slot == NONE) break;
        if (whole.cells.size() <= 2 * DISTRICT) {
            perfect = refill(whole);
            continue;
        }
        Patch district = patch_round(slot, DISTRICT);
        hold_all_but(district, whole);
        const Board::Mark held = board_.mark();
        for (u32 turn = 0; turn < 40; turn++, board_.undo(held)) refill(district);
    }
    return std::move(fill_);
}

// One try at a better fill. True if it showed that the district holds none.
bool Polisher::refill(const Patch& district) {
    poll_();
    u32 slot = poor_slot(district);
    if (slot == NONE) return true;
    const u32 size = u32(patch_size_);
    patch_ = patch_round(slot, size);
    hold_all_but(patch_, district);
    greedy_.cells = patch_.cells;
    greedy_.forget_a_little();
    auto raise_target = [&] {
        target_ = 1;
        for (u32 each : patch_.slots) target_ += worth(each);
    };
    raise_target();
    target_ -= int(T(47, 0) * random_.fraction());
    const u64 end = board_.work() + u64(T(42, 500) * 1000);
    search_.start();
    Search::Outcome outcome;
    while ((outcome = search_.advance(end)) == Search::Outcome::found) {
        adopt(patch_);
        raise_target();
    }
    bool searched = outcome == Search::Outcome::exhausted;
    patch_size_ = std::clamp(patch_size_ * (searched ? T(43, 1.05f) : 0.95f), 2.f, float(4 * DISTRICT));
    return searched && patch_.slots.size() == district.slots.size() && patch_.cells.size() < size;
}

// A slot at random, the likelier the further its word falls short. NONE if none does.
u32 Polisher::poor_slot(const Patch& within) {
    u32 chosen = NONE;
    float most = 0;
    for (u32 slot : within.slots) {
        float claim = float(ceilings_[slot] - worth(slot));
        if (claim > 0) claim += T(44, 0);
        float luck = random_.fraction();
        claim /= 1.0001f - luck;
        if (claim > most) most = claim, chosen = slot;
    }
    board_.charge(5 * within.slots.size());
    return chosen;
}

// Grows a patch from a slot, over the cells that are open on the board.
Polisher::Patch Polisher::patch_round(u32 seed, u32 size) {
    const std::vector<Problem::Slot>& slots = model_.problem.slots;
    Patch patch;
    stamp_++;
    std::vector<u32> frontier;
    auto add_slot = [&](u32 slot) {
        if (slot != NONE && std::exchange(slot_stamps_[slot], stamp_) != stamp_) patch.slots.push_back(slot), frontier.push_back(slot);
    };
    auto add_cell = [&](u32 cell) {
        if (is_single(board_.letters(cell)) || std::exchange(cell_stamps_[cell], stamp_) == stamp_) return;
        patch.cells.push_back(cell);
        for (Place place : model_.cells[cell]) add_slot(place.slot);
    };
    add_slot(seed);
    if (T(45, 0) == 0) {
        while (!frontier.empty() && patch.cells.size() < size) {
            // the slot most of whose cells are in the patch
            u32 pick = 0; float best = -1;
            for (u32 at = 0; at < frontier.size(); at++) {
                u32 in = 0;
                for (u32 cell : slots[frontier[at]].cells) in += cell_stamps_[cell] == stamp_;
                float key = (float(in) + T(46, 2) * random_.fraction()) / std::pow(float(slots[frontier[at]].cells.size()), T(48, 1));
                if (key > best) best = key, pick = at;
            }
            board_.charge(10 * frontier.size());
            u32 slot = frontier[pick];
            frontier.erase(frontier.begin() + pick);
            for (u32 cell : slots[slot].cells) add_cell(cell);
        }
    } else {
        for (u32 at = 0; at < frontier.size() && patch.cells.size() < size; at++) {
            std::swap(frontier[at], frontier[at + random_.below(std::min<std::size_t>(frontier.size() - at, T(45, 0)))]);
            u32 slot = frontier[at];
            for (u32 cell : slots[slot].cells) add_cell(cell);
        }
    }
    return patch;
}

// Sets the fill's letters in the cells of `within`, but for the patch that was made last.
void Polisher::hold_all_but(const Patch&, const Patch& within) {
    for (u32 slot : within.slots)
        if (slot_stamps_[slot] != stamp_ && board_.domain(slot).size > 1)
            board_.replace_words(slot, &words_[model_.slots[slot].first / CHUNK], 1);
    for (u32 cell : within.cells)
        if (cell_stamps_[cell] != stamp_) board_.limit(cell, only(fill_[cell]));
    board_.charge(20 * within.cells.size());
    board_.propagate();
}

// Takes the board's words into the fill.
void Polisher::adopt(const Patch& patch) {
    for (u32 cell : patch.cells) fill_[cell] = u8(lowest_bit(board_.letters(cell)));
    for (u32 slot : patch.slots)
        for (u32 at = model_.slots[slot].first; at <= model_.grade_place(slot).index; at++)
            letters_of(words_.data())[at] = u8(lowest_bit(board_.letters(Place{slot, at})));
}

// Gives up where even each slot's best word would miss the target, and drops every word that
// would miss it beside the other slots' best.
Strategy::Verdict Polisher::choose(Board& board, Branch& branch, u32& cursor) {
    const std::array<int, LETTERS>& worths = model_.grading->worth;
    for (bool dropped = true; dropped;) {
        long long slack = -target_;
        for (u32 slot : patch_.slots) slack += best_worth(slot) - (T(49, 0) ? int(T(49, 0) * std::min<float>(T(50, 4), highest_bit(board.domain(slot).size))) : 0);
        board.charge(8 * patch_.slots.size());
        if (slack < 0) return Verdict::dead_end;
        dropped = false;
        for (u32 slot : patch_.slots) {
            const Place place = model_.grade_place(slot);
            const long long floor = best_worth(slot) - slack;
            LetterSet grades = board.letters(place);
            while (worths[lowest_bit(grades)] < floor) grades &= grades - 1;
            dropped |= grades != board.letters(place);
            board.limit(place, grades);
        }
        if (dropped && !board.propagate()) return Verdict::dead_end;
    }
    return greedy_.choose(board, branch, cursor);
}

}  // namespace cwkit::fill
