#include "local_search.hpp"

namespace cwkit::fill {
namespace {

constexpr float NOISE = 0.4f;
// A patch grows while its searches finish, and shrinks while they run out of work.
constexpr float FIRST_PATCH = 20, SMALLEST_PATCH = 2, GROWTH = 1.12f, SHRINKAGE = 0.95f;
constexpr u64 REFILLS = 100;  // that the work should be enough for, within these bounds on each:
constexpr u64 LEAST_WORK = MILLISECOND / 2, MOST_WORK = 3 * MILLISECOND;
// A big grid is polished a district at a time, so that the rest is not set up for each refill.
constexpr u32 DISTRICT = 500, REFILLS_A_DISTRICT = 20;
// Each doubling of a slot's words, up to a point, costs it this much of its best word's worth.
constexpr int DOUBT = 30;
constexpr u32 MOST_DOUBLINGS = 6;

Region open_part(const Board& board) {
    Region open;
    for (u32 cell = 0; cell < board.model().cells.size(); cell++)
        if (!is_single(board.letters(cell))) open.cells.push_back(cell);
    for (u32 slot = 0; slot < board.model().slots.size(); slot++)
        if (board.domain(slot).size > 1) open.slots.push_back(slot);
    return open;
}

}  // namespace

Polisher::Polisher(Board& board, Random& random, const Poll& poll)
    : board_(board),
      model_(board.model()),
      random_(random),
      poll_(poll),
      greedy_(model_, random, NOISE),
      search_(board, *this, poll),
      words_(model_.crossings.size() / CHUNK + OVERRUN),
      patch_(model_),
      district_(model_),
      patch_size_(FIRST_PATCH) {
    for (u32 slot = 0; slot < model_.slots.size(); slot++) ceilings_.push_back(best_worth(slot));
}

int Polisher::worth(u32 slot) const {
    return model_.grading->worth[letters_of(words_.data())[model_.grade_place(slot).index]];
}

int Polisher::best_worth(u32 slot) const {
    return model_.grading->worth[highest_bit(board_.letters(model_.grade_place(slot)))];
}

Polisher::Result Polisher::polish(Fill fill, u64 work, u64 patience) {
    fill_ = std::move(fill);
    const Region whole = open_part(board_);
    const Board::Mark root = board_.mark();
    for (u32 cell : whole.cells) board_.limit(cell, only(fill_[cell]));
    board_.propagate();
    adopt(whole);
    board_.undo(root);

    const u64 start = board_.work(), each = std::clamp(work / REFILLS, LEAST_WORK, MOST_WORK);
    auto worth_going_on = [&] {
        return board_.work() - start < work &&
               board_.work() - last_gain_ < std::max(patience, last_gain_ - start);
    };
    bool perfect = false;
    for (last_gain_ = start; !perfect && worth_going_on(); board_.undo(root)) {
        if (whole.cells.size() <= 2 * DISTRICT) {
            perfect = refill(whole, each);
            continue;
        }
        const u32 slot = poor_slot(whole);
        perfect = slot == NONE;
        if (perfect) break;
        district_.grow(board_, slot, DISTRICT, random_);
        hold_all_but(district_, whole);
        const Board::Mark held = board_.mark();
        for (u32 turn = 0; turn < REFILLS_A_DISTRICT; turn++, board_.undo(held))
            if (refill(district_.region(), LEAST_WORK)) turn = REFILLS_A_DISTRICT;
    }
    long long total = 0;
    for (u32 slot : whole.slots) total += worth(slot);
    return {std::move(fill_), total, perfect};
}

// One try at a better fill. True if it showed that there is none to be had within the region.
bool Polisher::refill(const Region& within, u64 work) {
    poll_();
    const u32 slot = poor_slot(within);
    if (slot == NONE) return true;
    patch_.grow(board_, slot, u32(patch_size_), random_);
    const Region& patch = patch_.region();
    const bool is_all = patch.cells.size() == within.cells.size();
    doubt_ = is_all ? 0 : DOUBT;
    hold_all_but(patch_, within);
    greedy_.confine_to(patch.cells);
    greedy_.forgive(within.slots);
    raise_target();

    const u64 end = board_.work() + work;
    search_.start();
    Search::Outcome outcome;
    while ((outcome = search_.advance(end)) == Search::Outcome::found) {
        adopt(patch);
        last_gain_ = board_.work();
        raise_target();
    }
    const bool finished = outcome == Search::Outcome::exhausted;
    patch_size_ = std::clamp(patch_size_ * (finished ? GROWTH : SHRINKAGE), SMALLEST_PATCH,
                             float(within.cells.size()) + SMALLEST_PATCH);
    return finished && is_all;
}

// A slot at random, the likelier the further its word falls short. NONE if none does.
u32 Polisher::poor_slot(const Region& within) {
    u32 chosen = NONE;
    float most = 0;
    for (u32 slot : within.slots) {
        const float claim = float(ceilings_[slot] - worth(slot)) / (1 - random_.fraction());
        if (claim <= most) continue;
        most = claim;
        chosen = slot;
    }
    board_.charge(100 + 5 * within.slots.size());
    return chosen;
}

// Sets the fill's letters round the patch. That cannot fail, since the fill is right.
void Polisher::hold_all_but(const Patch& patch, const Region& within) {
    for (u32 slot : within.slots)
        if (!patch.has_slot(slot) && board_.domain(slot).size > 1)
            board_.replace_words(slot, &words_[model_.slots[slot].first / CHUNK], 1);
    for (u32 cell : within.cells)
        if (!patch.has_cell(cell)) board_.limit(cell, only(fill_[cell]));
    board_.charge(20 * within.cells.size());
    board_.propagate();
}

// Takes the board's words into the fill.
void Polisher::adopt(const Region& region) {
    for (u32 cell : region.cells) fill_[cell] = u8(lowest_bit(board_.letters(cell)));
    for (u32 slot : region.slots)
        for (u32 at = model_.slots[slot].first; at <= model_.grade_place(slot).index; at++)
            letters_of(words_.data())[at] = u8(lowest_bit(board_.letters(Place{slot, at})));
}

void Polisher::raise_target() {
    target_ = 1;
    for (u32 slot : patch_.region().slots) target_ += worth(slot);
}

// Gives up where the slots' best words, less the doubt, would miss the target, and drops every
// word that would miss it beside the other slots' best.
Strategy::Verdict Polisher::choose(Board& board, Branch& branch, u32& cursor) {
    const std::vector<u32>& slots = patch_.region().slots;
    for (bool dropped = true; dropped;) {
        long long slack = -target_;
        for (u32 slot : slots)
            slack += best_worth(slot) -
                     doubt_ * int(std::min(MOST_DOUBLINGS, highest_bit(board.domain(slot).size)));
        board.charge(8 * slots.size());
        if (slack < 0) return Verdict::dead_end;
        dropped = false;
        for (u32 slot : slots) {
            const Place place = model_.grade_place(slot);
            const long long floor = best_worth(slot) - slack;
            LetterSet grades = board.letters(place);
            while (model_.grading->worth[lowest_bit(grades)] < floor) grades &= grades - 1;
            dropped |= grades != board.letters(place);
            board.limit(place, grades);
        }
        if (dropped && !board.propagate()) return Verdict::dead_end;
    }
    return greedy_.choose(board, branch, cursor);
}

}  // namespace cwkit::fill
