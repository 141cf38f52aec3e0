#include "exhaustive_strategy.hpp"

#include <cmath>
#include <numeric>

namespace cwkit::fill {
namespace {

// Of the first WINDOW open cells, the COUNTED_CELLS with the lowest estimates have their words
// counted.
constexpr u32 WINDOW = 8, COUNTED_CELLS = 2;
constexpr u32 FEWEST_SORTED = 8;

struct Candidate {
    float guess;     // at its cost
    float discount;  // for the open cells in its slots
    u32 cell;
};

template <u32 CHUNKS>
void scatter(const Domain& domain, u32 chunks, u32 position, LetterCounts next, u64* out) {
    if (CHUNKS) chunks = CHUNKS;
    const u64* word = domain.data;
    for (u32 left = domain.size; left--; word += chunks)
        std::memcpy(out + std::size_t(next[letters_of(word)[position]]++) * chunks, word,
                    chunks * CHUNK);
}

void sort_words(Board& board, Branch& branch, u32 side, const LetterCounts& counts) {
    const Place place = board.model().cells[branch.cell][side];
    if (place.slot == NONE || !board.domain(place.slot).is_list) return;
    const Model::Slot& slot = board.model().slots[place.slot];
    const Domain& domain = board.domain(place.slot);
    if (domain.size < FEWEST_SORTED) return;
    LetterCounts next;
    u32 start = 0;
    for (u32 letter = 0; letter < LETTERS; start += counts[letter++])
        next[letter] = branch.starts[side][letter] = start;
    branch.starts[side][LETTERS] = start;
    u64* out = board.allocate(std::size_t(domain.size) * slot.chunks);
    auto sort = slot.chunks == 1 ? scatter<1> : slot.chunks == 2 ? scatter<2> : scatter<0>;
    sort(domain, slot.chunks, place.index - slot.first, next, out);
    branch.sorted[side] = out;
    board.charge(20 + domain.size);
}

u32 open_cells(const Board& board, u32 slot) {
    const Model::Slot& shape = board.model().slots[slot];
    u32 count = 0;
    for (u32 at = 0; at < shape.chunks * CHUNK; at++)
        count += !is_single(board.letters(Place{slot, shape.first + at}));
    return count;
}

Candidate estimate_cost(const Board& board, u32 cell) {
    auto [one, other] = board.model().cells[cell];
    if (other.slot == NONE) return {1, 1, cell};
    const float reach = float(open_cells(board, one.slot) + open_cells(board, other.slot));
    const float square = reach * reach, discount = 1 / (square * square);
    const float pairs = board.domain(one.slot).expected * board.domain(other.slot).expected;
    return {discount * pairs / float(count_bits(board.letters(one))), discount, cell};
}

// The work below a letter grows more slowly than its pairs of words, hence the roots.
float cost(const std::array<LetterCounts, 2>& counts, LetterSet letters) {
    float roots = 0;
    for (u32 letter : Bits(letters))
        roots += std::sqrt(float(counts[0][letter]) * float(counts[1][letter]));
    return roots * roots;
}

}  // namespace

ExhaustiveStrategy::ExhaustiveStrategy(const Model& model)
    : model_(model), all_cells_(model.cells.size()) {
    auto reach = [&](u32 cell) {
        auto [one, other] = model.cells[cell];
        return other.slot == NONE ? 0 : model.slots[one.slot].width + model.slots[other.slot].width;
    };
    std::iota(all_cells_.begin(), all_cells_.end(), 0);
    std::stable_sort(all_cells_.begin(), all_cells_.end(),
                     [&](u32 a, u32 b) { return reach(a) > reach(b); });
    cells_ = all_cells_;
}

void ExhaustiveStrategy::set_order(std::vector<u32> cells) {
    std::stable_partition(cells.begin(), cells.end(),
                          [&](u32 cell) { return model_.cells[cell][1].slot != NONE; });
    cells_ = all_cells_ = std::move(cells);
}

void ExhaustiveStrategy::select(const std::vector<u32>& cells, bool inside) {
    std::vector<bool> listed(model_.cells.size());
    for (u32 cell : cells) listed[cell] = true;
    cells_.clear();
    for (u32 cell : all_cells_)
        if (listed[cell] == inside) cells_.push_back(cell);
}

Strategy::Decision ExhaustiveStrategy::choose(Board& board, Branch& branch, u32& cursor) {
    const Model& model = board.model();
    while (cursor < cells_.size() && is_single(board.letters(cells_[cursor]))) cursor++;
    if (cursor == cells_.size()) return Decision::full;

    Candidate open[WINDOW];
    u32 count = 0;
    for (u32 at = cursor; at < cells_.size() && count < WINDOW; at++) {
        if (is_single(board.letters(cells_[at]))) continue;
        if (count && model.cells[cells_[at]][1].slot == NONE) break;  // unchecked cells go last
        open[count++] = estimate_cost(board, cells_[at]);
    }
    board.charge(100 + 10 * count);

    std::array<LetterCounts, 2> counts, best_counts{};
    float lowest = 0;
    for (u32 rank = 0; rank < std::min(count, COUNTED_CELLS); rank++) {
        u32 least = rank;
        for (u32 at = rank; at < count; at++)
            least = open[at].guess < open[least].guess ? at : least;
        std::swap(open[rank], open[least]);
        const u32 cell = open[rank].cell;
        for (u32 side = 0; side < 2; side++)
            board.count_letters(model.cells[cell][side], counts[side]);
        const float counted_cost = cost(counts, board.letters(cell)) * open[rank].discount;
        if (rank && counted_cost >= lowest) continue;
        lowest = counted_cost;
        branch.cell = cell;
        best_counts = counts;
    }

    LetterSet possible = 0;
    for (u32 letter = 0; letter < LETTERS; letter++) {
        branch.priority[letter] =
            float(int(best_counts[0][letter])) * float(int(best_counts[1][letter]));
        possible |= LetterSet(branch.priority[letter] > 0) << letter;
    }
    branch.untried = board.letters(branch.cell) & possible;
    if (!guide_.empty())
        branch.priority[guide_[branch.cell]] =
            2 * *std::max_element(branch.priority.begin(), branch.priority.end());
    for (u32 side = 0; side < 2; side++) sort_words(board, branch, side, best_counts[side]);
    return Decision::branch;
}

}  // namespace cwkit::fill
