#include "greedy_strategy.hpp"

#include <numeric>

namespace cwkit::fill {
namespace {

constexpr u32 WINDOW = 512;  // the cells to choose from; the blamed ones are kept in front
constexpr float FORGIVENESS = 0.9f;
constexpr float HABIT = 1000;
constexpr double EASE_OF_NO_SLOT = 1e8;

// Multiplies each letter's tally by the appeal of the slot's words that have it at this place.
void weigh(Board& board, Place place, Tally& tally) {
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
        board.charge(20 + 2 * u64{domain.size});
    } else {
        own = slot.lexicon->shares[position];
    }
    for (u32 letter = 0; letter < LETTERS; letter++) tally[letter] *= own[letter];
}

}  // namespace

Greedy::Greedy(const Model& model, Random& random, float noise)
    : model_(model),
      random_(random),
      noise_(noise),
      cells_(model.cells.size()),
      habits_(model.cells.size(), LETTERS),
      records_(model.slots.size()) {
    std::iota(cells_.begin(), cells_.end(), 0);
    for (u32 slot = 0; slot < records_.size(); slot++) set_blame(slot, 0);
}

void Greedy::set_blame(u32 slot, float blame) {
    const double weight = double(1 + blame) * double(1 + blame) * model_.slots[slot].width;
    records_[slot].blame = blame;
    records_[slot].ease = 1 / (weight * weight);
}

void Greedy::note_failure(const Board& board) {
    const u32 slot = board.failed_slot();
    set_blame(slot, records_[slot].blame + 1);
    records_[slot].failed = true;
}

void Greedy::forgive(const std::vector<u32>& slots) {
    for (u32 slot : slots) set_blame(slot, records_[slot].blame * FORGIVENESS);
}

void Greedy::learn_from(const Board& board, u32 cursor) {
    std::vector<float> blames(model_.cells.size());
    for (u32 cell : cells_) {
        if (is_single(board.letters(cell))) habits_[cell] = u8(lowest_bit(board.letters(cell)));
        for (Place place : model_.cells[cell]) {
            if (place.slot == NONE) continue;
            if (records_[place.slot].failed) habits_[cell] = LETTERS;
            blames[cell] += records_[place.slot].blame;
        }
    }
    if (cells_.size() > WINDOW)
        std::stable_sort(cells_.begin() + cursor, cells_.end(),
                         [&](u32 a, u32 b) { return blames[a] > blames[b]; });
    for (u32 slot = 0; slot < records_.size(); slot++) {
        set_blame(slot, records_[slot].blame * FORGIVENESS);
        records_[slot].failed = false;
    }
}

// The cell at `from` must be open.
u32 Greedy::tightest_cell(const Board& board, u32 from, u32 to) const {
    auto ease = [&](u32 slot) {
        return slot == NONE ? EASE_OF_NO_SLOT : board.domain(slot).expected * records_[slot].ease;
    };
    u32 tightest = NONE;
    double least = 0;
    for (u32 at = from; at < to; at++) {
        auto [one, other] = model_.cells[cells_[at]];
        const LetterSet letters = board.letters(one);
        if (is_single(letters)) continue;
        const double count = count_bits(letters),
                     room = count * count * ease(one.slot) * ease(other.slot);
        if (tightest != NONE && room >= least) continue;
        least = room;
        tightest = cells_[at];
    }
    return tightest;
}

Strategy::Verdict Greedy::choose(Board& board, Branch& branch, u32& cursor) {
    while (cursor < cells_.size() && is_single(board.letters(cells_[cursor]))) cursor++;
    if (cursor == cells_.size()) return Verdict::full;
    const u32 end = std::min(u32(cells_.size()), cursor + WINDOW);
    branch.cell = tightest_cell(board, cursor, end);
    board.charge(100 + 3 * (end - cursor));

    branch.promise.fill(1);
    for (Place place : model_.cells[branch.cell]) weigh(board, place, branch.promise);
    branch.untried = 0;
    for (u32 letter : Bits(board.letters(branch.cell))) {
        const float luck = 1 + noise_ * random_.fraction();
        branch.promise[letter] *= luck * luck * (habits_[branch.cell] == letter ? HABIT : 1);
        branch.untried |= LetterSet(branch.promise[letter] > 0) << letter;
    }
    return Verdict::branch;
}

}  // namespace cwkit::fill
