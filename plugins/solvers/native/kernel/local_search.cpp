#include "local_search.hpp"

namespace cwkit::fill {
namespace {

constexpr float NOISE = 0.4f;
// A patch grows while its searches finish, and shrinks while they run out of work.
constexpr float FIRST_PATCH = 20, SMALLEST_PATCH = 2, GROWTH = 1.12f, SHRINKAGE = 0.95f;
constexpr u64 REFILLS = 100;  // that the work should be enough for, within these bounds on each:
constexpr u64 LEAST_WORK = MILLISECOND / 2, MOST_WORK = 3 * MILLISECOND;
// A big grid is improved a subgrid at a time, so that the rest is not set up for each refill.
constexpr u32 SUBGRID_CELLS = 500, REFILLS_PER_SUBGRID = 20;
// Each doubling of a slot's words, up to a point, costs it this much of its best word's value.
constexpr int SIZE_PENALTY = 30;
constexpr u32 MOST_DOUBLINGS = 6;

Region open_region(const Board& board) {
    Region open;
    for (u32 cell = 0; cell < board.model().cells.size(); cell++)
        if (!is_single(board.letters(cell))) open.cells.push_back(cell);
    for (u32 slot = 0; slot < board.model().slots.size(); slot++)
        if (board.domain(slot).size > 1) open.slots.push_back(slot);
    return open;
}

}  // namespace

LocalSearch::LocalSearch(Board& board, Random& random, const Poll& poll)
    : board_(board),
      model_(board.model()),
      random_(random),
      poll_(poll),
      greedy_(model_, random, NOISE),
      search_(board, *this, poll),
      words_(model_.crossings.size() / CHUNK + OVERRUN),
      patch_(model_),
      subgrid_(model_),
      patch_size_(FIRST_PATCH) {
    for (u32 slot = 0; slot < model_.slots.size(); slot++) best_values_.push_back(best_value(slot));
}

int LocalSearch::value(u32 slot) const {
    return model_.grading->value[letters_of(words_.data())[model_.grade_place(slot).index]];
}

int LocalSearch::best_value(u32 slot) const {
    return model_.grading->value[highest_bit(board_.letters(model_.grade_place(slot)))];
}

LocalSearch::Result LocalSearch::improve(Fill fill, u64 work, u64 stall_limit) {
    fill_ = std::move(fill);
    const Region whole = open_region(board_);
    const Board::Mark root = board_.mark();
    for (u32 cell : whole.cells) board_.limit(cell, only(fill_[cell]));
    board_.propagate();
    copy_from_board(whole);
    board_.undo(root);

    const u64 start = board_.work(), each = std::clamp(work / REFILLS, LEAST_WORK, MOST_WORK);
    auto should_go_on = [&] {
        return board_.work() - start < work &&
               board_.work() - last_gain_ < std::max(stall_limit, last_gain_ - start);
    };
    bool optimal = false;
    for (last_gain_ = start; !optimal && should_go_on(); board_.undo(root)) {
        if (whole.cells.size() <= 2 * SUBGRID_CELLS) {
            optimal = refill(whole, each);
            continue;
        }
        const u32 slot = pick_poor_slot(whole);
        optimal = slot == NONE;
        if (optimal) break;
        const u32 regions = grow_subgrid(slot, whole);
        fix_all_but(subgrid_, whole);
        const Board::Mark fixed = board_.mark();
        for (u32 left = std::max(REFILLS_PER_SUBGRID, regions);
             left && !refill(subgrid_.region(), LEAST_WORK); left--)
            board_.undo(fixed);
    }
    long long total = 0;
    for (u32 slot : whole.slots) total += value(slot);
    return {std::move(fill_), total, optimal};
}

// Takes in further regions if the seed's is too small to be worth fixing all the rest.
// Returns the number of regions.
u32 LocalSearch::grow_subgrid(u32 seed, const Region& whole) {
    subgrid_.grow(board_, seed, SUBGRID_CELLS, random_);
    u32 regions = 1;
    const std::size_t count = whole.slots.size(), start = random_.below(int(count));
    for (std::size_t at = 0; at < count && subgrid_.region().cells.size() < SUBGRID_CELLS; at++) {
        const u32 slot = whole.slots[(start + at) % count];
        if (subgrid_.has_slot(slot) || value(slot) == best_values_[slot]) continue;
        subgrid_.extend(board_, slot, SUBGRID_CELLS, random_);
        regions++;
    }
    return regions;
}

// One try at a better fill. True if it showed that there is none to be had within the region.
bool LocalSearch::refill(const Region& within, u64 work) {
    poll_();
    const u32 slot = pick_poor_slot(within);
    if (slot == NONE) return true;
    patch_.grow(board_, slot, u32(patch_size_), random_);
    const Region& patch = patch_.region();
    const bool is_all = patch.cells.size() == within.cells.size();
    size_penalty_ = is_all || patch_.is_closed() ? 0 : SIZE_PENALTY;
    fix_all_but(patch_, within);
    greedy_.confine_to(patch.cells);
    greedy_.decay_failures(within.slots);
    raise_target();

    const u64 end = board_.work() + work;
    search_.start();
    Search::Outcome outcome;
    while ((outcome = search_.advance(end)) == Search::Outcome::found) {
        copy_from_board(patch);
        last_gain_ = board_.work();
        raise_target();
    }
    const bool finished = outcome == Search::Outcome::exhausted;
    patch_size_ = std::clamp(patch_size_ * (finished ? GROWTH : SHRINKAGE), SMALLEST_PATCH,
                             float(within.cells.size()) + SMALLEST_PATCH);
    return finished && is_all;
}

// A slot at random, the likelier the further its word falls short. NONE if none does.
u32 LocalSearch::pick_poor_slot(const Region& within) {
    u32 chosen = NONE;
    float most = 0;
    for (u32 slot : within.slots) {
        const float priority = float(best_values_[slot] - value(slot)) / (1 - random_.fraction());
        if (priority <= most) continue;
        most = priority;
        chosen = slot;
    }
    board_.charge(100 + 5 * within.slots.size());
    return chosen;
}

// Sets the fill's letters round the patch. That cannot fail, since the fill is right.
void LocalSearch::fix_all_but(const Patch& patch, const Region& within) {
    for (u32 slot : within.slots)
        if (!patch.has_slot(slot) && board_.domain(slot).size > 1)
            board_.replace_words(slot, &words_[model_.slots[slot].first / CHUNK], 1);
    for (u32 cell : within.cells)
        if (!patch.has_cell(cell)) board_.limit(cell, only(fill_[cell]));
    board_.charge(20 * within.cells.size());
    board_.propagate();
}

// Takes the board's words into the fill.
void LocalSearch::copy_from_board(const Region& region) {
    for (u32 cell : region.cells) fill_[cell] = u8(lowest_bit(board_.letters(cell)));
    for (u32 slot : region.slots)
        for (u32 at = model_.slots[slot].first; at <= model_.grade_place(slot).index; at++)
            letters_of(words_.data())[at] = u8(lowest_bit(board_.letters(Place{slot, at})));
}

void LocalSearch::raise_target() {
    target_ = 1;
    for (u32 slot : patch_.region().slots) target_ += value(slot);
}

// Gives up where the slots' best words, less the size penalty, would miss the target, and drops
// every word that would miss it beside the other slots' best.
Strategy::Decision LocalSearch::choose(Board& board, Branch& branch, u32& cursor) {
    const std::vector<u32>& slots = patch_.region().slots;
    for (bool dropped = true; dropped;) {
        long long slack = -target_;
        for (u32 slot : slots)
            slack +=
                best_value(slot) -
                size_penalty_ * int(std::min(MOST_DOUBLINGS, highest_bit(board.domain(slot).size)));
        board.charge(8 * slots.size());
        if (slack < 0) return Decision::dead_end;
        dropped = false;
        for (u32 slot : slots) {
            const Place place = model_.grade_place(slot);
            const long long floor = best_value(slot) - slack;
            LetterSet grades = board.letters(place);
            while (model_.grading->value[lowest_bit(grades)] < floor) grades &= grades - 1;
            dropped |= grades != board.letters(place);
            board.limit(place, grades);
        }
        if (dropped && !board.propagate()) return Decision::dead_end;
    }
    return greedy_.choose(board, branch, cursor);
}

}  // namespace cwkit::fill
