#include "greedy_strategy.hpp"

#include <numeric>

namespace cwkit::fill {
namespace {

constexpr u32 WINDOW = 512;  // the cells to choose from; those with most failures are kept in front
constexpr float FAILURE_DECAY = 0.9f;  // the share of a slot's failures that a restart keeps
constexpr float NEGLIGIBLE = 1e-8f;    // failures that no longer change a weight
// Phase saving: the letter that a cell had before a restart gets this factor on its priority.
constexpr float SAVED_LETTER_FACTOR = 1000;
constexpr double SIZE_OF_NO_SLOT = 1e8;

// Multiplies each letter's weight by the total weight of the slot's words that have it at this
// place.
void weigh(Board& board, Place place, LetterWeights& weights) {
    if (place.slot == NONE) return;
    const Model::Slot& slot = board.model().slots[place.slot];
    const Domain& domain = board.domain(place.slot);
    const u32 position = place.index - slot.first;
    LetterWeights own{};
    if (domain.is_list) {
        const Grading* grading = board.model().grading;
        const u8* word = letters_of(domain.data);
        for (u32 left = domain.size; left--; word += slot.chunks * CHUNK)
            own[word[position]] += grading ? grading->weight[word[slot.width]] : 1;
        board.charge(20 + 2 * u64{domain.size});
    } else {
        own = slot.lexicon->shares[position];
    }
    for (u32 letter = 0; letter < LETTERS; letter++) weights[letter] *= own[letter];
}

}  // namespace

GreedyStrategy::GreedyStrategy(const Model& model, Random& random, float noise)
    : model_(model),
      random_(random),
      noise_(noise),
      cells_(model.cells.size()),
      saved_letters_(model.cells.size(), LETTERS),
      records_(model.slots.size()) {
    std::iota(cells_.begin(), cells_.end(), 0);
    for (u32 slot = 0; slot < records_.size(); slot++) set_failures(slot, 0);
}

void GreedyStrategy::set_failures(u32 slot, float failures) {
    const double weight = double(1 + failures) * double(1 + failures) * model_.slots[slot].width;
    records_[slot].failures = failures;
    records_[slot].size_factor = 1 / (weight * weight);
}

void GreedyStrategy::note_failure(const Board& board) {
    const u32 slot = board.failed_slot();
    set_failures(slot, records_[slot].failures + 1);
    records_[slot].failed = true;
}

void GreedyStrategy::decay_failures(u32 slot) {
    const float failures = records_[slot].failures;
    if (failures > 0) set_failures(slot, failures > NEGLIGIBLE ? failures * FAILURE_DECAY : 0);
}

void GreedyStrategy::decay_failures(const std::vector<u32>& slots) {
    for (u32 slot : slots) decay_failures(slot);
}

void GreedyStrategy::prepare_restart(const Board& board, u32 cursor) {
    std::vector<float> cell_failures(model_.cells.size());
    for (u32 cell : cells_) {
        if (is_single(board.letters(cell)))
            saved_letters_[cell] = u8(lowest_bit(board.letters(cell)));
        for (Place place : model_.cells[cell]) {
            if (place.slot == NONE) continue;
            if (records_[place.slot].failed) saved_letters_[cell] = LETTERS;
            cell_failures[cell] += records_[place.slot].failures;
        }
    }
    if (cells_.size() > WINDOW) {
        auto has_failed = [&](u32 cell) { return cell_failures[cell] > 0; };
        const auto end = std::stable_partition(cells_.begin() + cursor, cells_.end(), has_failed);
        std::stable_sort(cells_.begin() + cursor, end,
                         [&](u32 a, u32 b) { return cell_failures[a] > cell_failures[b]; });
    }
    for (u32 slot = 0; slot < records_.size(); slot++) {
        decay_failures(slot);
        records_[slot].failed = false;
    }
}

// The cell at `from` must be open.
u32 GreedyStrategy::most_constrained_cell(const Board& board, u32 from, u32 to) const {
    auto weighted_size = [&](u32 slot) {
        return slot == NONE ? SIZE_OF_NO_SLOT
                            : board.domain(slot).expected * records_[slot].size_factor;
    };
    u32 best = NONE;
    double least = 0;
    for (u32 at = from; at < to; at++) {
        auto [one, other] = model_.cells[cells_[at]];
        const LetterSet letters = board.letters(one);
        if (is_single(letters)) continue;
        const double count = count_bits(letters),
                     cost = count * count * weighted_size(one.slot) * weighted_size(other.slot);
        if (best != NONE && cost >= least) continue;
        least = cost;
        best = cells_[at];
    }
    return best;
}

Strategy::Decision GreedyStrategy::choose(Board& board, Branch& branch, u32& cursor) {
    while (cursor < cells_.size() && is_single(board.letters(cells_[cursor]))) cursor++;
    if (cursor == cells_.size()) return Decision::full;
    const u32 end = std::min(u32(cells_.size()), cursor + WINDOW);
    branch.cell = most_constrained_cell(board, cursor, end);
    board.charge(100 + 3 * (end - cursor));

    branch.priority.fill(1);
    for (Place place : model_.cells[branch.cell]) weigh(board, place, branch.priority);
    branch.untried = 0;
    for (u32 letter : Bits(board.letters(branch.cell))) {
        const float jitter = 1 + noise_ * random_.fraction();
        branch.priority[letter] *=
            jitter * jitter * (saved_letters_[branch.cell] == letter ? SAVED_LETTER_FACTOR : 1);
        branch.untried |= LetterSet(branch.priority[letter] > 0) << letter;
    }
    return Decision::branch;
}

}  // namespace cwkit::fill
