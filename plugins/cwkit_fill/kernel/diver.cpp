#include "diver.hpp"

#include <cmath>
#include <numeric>

namespace cwkit::fill {
namespace {

constexpr u32 WINDOW = 512;
constexpr u64 WORK_PER_DIVE = 1000;

}  // namespace

Greedy::Greedy(const Model& model, Random& random)
    : cells(model.cells.size()), saved(cells.size(), LETTERS), blame(model.slots.size()), recent(model.slots.size()),
      random_(random), ease_(model.slots.size(), 1) {
    std::iota(cells.begin(), cells.end(), 0);
}

void Greedy::set_blame(u32 slot, float value) {
    blame[slot] = value;
    ease_[slot] = std::pow(1 + value, -T(20, 2));
}

void Greedy::note_failure(const Board& board) {
    set_blame(board.failed_slot(), blame[board.failed_slot()] + T(21, 1));
    recent[board.failed_slot()] += recent[board.failed_slot()] < 255;
}

void Greedy::forget_a_little() {
    for (u32 slot = 0; slot < blame.size(); slot++) set_blame(slot, blame[slot] * T(22, 0.9f));
}

// Multiplies each letter's tally by the appeal of the slot's words that have it at this place.
void Greedy::weigh(Board& board, Place place, Tally& tally) const {
    if (place.slot == NONE) return;
    const Model::Slot& slot = board.model().slots[place.slot];
    const Domain& domain = board.domain(place.slot);
    const u32 position = place.index - slot.first;
    Tally own{};
    if (domain.is_list) {
        const Grading* grading = board.model().grading;
        const u8* word = letters_of(domain.data);
        for (u32 left = domain.size; left--; word += slot.chunks * CHUNK)
            own[word[position]] += grading ? grading->appeal[word[slot.width]] : 1;
        board.charge(20 + domain.size * 2);
    } else {
        own = slot.lexicon->shares[position];
    }
    for (u32 letter = 0; letter < LETTERS; letter++) tally[letter] *= own[letter];
}

Strategy::Verdict Greedy::choose(Board& board, Branch& branch, u32& cursor) {
    while (cursor < cells.size() && is_single(board.letters(cells[cursor]))) cursor++;
    if (cursor == cells.size()) return Verdict::full;

    auto ease = [&](Place place) {
        constexpr float UNCHECKED = 1e8f;
        return place.slot == NONE ? UNCHECKED : board.domain(place.slot).expected * ease_[place.slot];
    };
    float least = 0;
    const u32 end = u32(std::min<std::size_t>(cells.size(), cursor + WINDOW));
    for (u32 at = cursor; at < end; at++) {
        auto [one, other] = board.model().cells[cells[at]];
        LetterSet letters = board.letters(one);
        if (is_single(letters)) continue;
        float count = float(count_bits(letters)), key = (T(23, 0) ? std::pow(count, T(23, 0)) : count * count) * ease(one) * ease(other);
        if (T(24, 0) && other.slot != NONE) key *= std::pow(float(board.model().slots[one.slot].width * board.model().slots[other.slot].width), -T(24, 0));
        if (at > cursor && key >= least) continue;
        least = key;
        branch.cell = cells[at];
    }
    board.charge(100 + 3 * (end - cursor));

    branch.promise.fill(1);
    for (Place place : board.model().cells[branch.cell]) weigh(board, place, branch.promise);
    branch.untried = 0;
    for (u32 letter : Bits(board.letters(branch.cell))) {
        float luck = 1 + noise * random_.fraction();
        branch.promise[letter] *= luck * luck * (saved[branch.cell] == letter ? T(25, 1000) : 1);
        branch.untried |= LetterSet(branch.promise[letter] > 0) << letter;
    }
    return Verdict::branch;
}

Diver::Diver(Board& board, Random& random, const Poll& poll)
    : board_(board), top_(board.mark()), greedy_(board.model(), random),
      search_(board, greedy_, poll), allowance_(T(26, 100)) { greedy_.noise = T(29, 1.5f); }

Search::Outcome Diver::dive(u64 work_limit) {
    board_.undo(top_);
    board_.charge(WORK_PER_DIVE);
    search_.start();
    Search::Outcome outcome = search_.advance(work_limit, u64(allowance_));
    if (outcome == Search::Outcome::paused) learn();
    return outcome;
}

// The next dive starts where this one got stuck, and elsewhere repeats what worked.
void Diver::learn() {
    const Model& model = board_.model();
    allowance_ *= T(27, 1.05);
    auto sum = [&](auto& by_slot, u32 cell) {
        auto [one, other] = model.cells[cell];
        return by_slot[one.slot] + (other.slot == NONE ? 0 : by_slot[other.slot]);
    };
    for (u32 cell = 0; cell < model.cells.size(); cell++) {
        if (sum(greedy_.recent, cell) >= T(28, 1)) greedy_.saved[cell] = LETTERS;
        else if (is_single(board_.letters(cell))) greedy_.saved[cell] = u8(lowest_bit(board_.letters(cell)));
    }
    std::fill(greedy_.recent.begin(), greedy_.recent.end(), 0);
    if (model.cells.size() > WINDOW)
        std::stable_sort(greedy_.cells.begin(), greedy_.cells.end(), [&](u32 a, u32 b) { return sum(greedy_.blame, a) > sum(greedy_.blame, b); });
    greedy_.forget_a_little();
    board_.charge(20 * model.cells.size());
}

}  // namespace cwkit::fill
