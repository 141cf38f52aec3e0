#include "exhaustive.hpp"

#include <cmath>
#include <numeric>

namespace cwkit::fill {
namespace {

using Counts = std::array<u32, LETTERS>;

struct Candidate {
    float guess;
    u32 cell;
};

// How many of a slot's words have each letter at a place; in a bitset, by estimate.
void count_letters(Board& board, Place place, Counts& counts) {
    if (place.slot == NONE) return counts.fill(1);
    const Model::Slot& slot = board.model().slots[place.slot];
    const Domain& domain = board.domain(place.slot);
    const u32 position = place.index - slot.first;
    if (!domain.is_list) {
        const Tally& shares = slot.lexicon->shares[position];
        for (u32 letter = 0; letter < LETTERS; letter++)
            counts[letter] = 1 + u32(int(shares[letter] * float(domain.size)));
        return;
    }
    counts.fill(0);
    const std::size_t step = slot.chunks * CHUNK;
    const u8* letter = letters_of(domain.data) + position;
    for (u32 left = domain.size; left--; letter += step) counts[*letter]++;
    board.charge(20 + domain.size);
}

template <u32 CHUNKS>
void scatter(const Domain& domain, u32 chunks, u32 position, Counts next, u64* out) {
    if (CHUNKS) chunks = CHUNKS;
    const u64* word = domain.data;
    for (u32 left = domain.size; left--; word += chunks)
        std::memcpy(out + std::size_t(next[letters_of(word)[position]]++) * chunks, word, chunks * CHUNK);
}

void sort_words(Board& board, Branch& branch, u32 side, const Counts& counts) {
    const Place place = board.model().cells[branch.cell][side];
    if (place.slot == NONE || !board.domain(place.slot).is_list) return;
    const Model::Slot& slot = board.model().slots[place.slot];
    const Domain& domain = board.domain(place.slot);
    if (domain.size < T(6, 8)) return;
    Counts next;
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

}  // namespace

Exhaustive::Exhaustive(const Model& model) : order_(model.cells.size()), blame_(model.slots.size(), 1) {
    auto reach = [&](u32 cell) {
        auto [one, other] = model.cells[cell];
        return other.slot == NONE ? 0 : model.slots[one.slot].width + model.slots[other.slot].width;
    };
    std::iota(order_.begin(), order_.end(), 0);
    std::stable_sort(order_.begin(), order_.end(), [&](u32 a, u32 b) { return reach(a) > reach(b); });
}

void Exhaustive::note_failure(const Board& board) {
    blame_[board.failed_slot()] += bump_;
    bump_ *= 1 + T(9, 0.001f);
    if (bump_ > 1e6f) { for (float& b : blame_) b = b / bump_ + 1e-6f; bump_ = 1; }
}

Strategy::Verdict Exhaustive::choose(Board& board, Branch& branch, u32& cursor) {
    const Model& model = board.model();
    while (cursor < order_.size() && is_single(board.letters(order_[cursor]))) cursor++;
    if (cursor == order_.size()) return Verdict::full;

    Candidate open[256];
    u32 count = 0;
    const u32 WINDOW = T(7, 15), FINALISTS = T(8, 4);
    auto factor = [&](u32 cell) {
        auto [one, other] = model.cells[cell];
        float f = 1;
        if (other.slot == NONE) return f;
        if (T(10, 0)) f *= std::pow((blame_[one.slot] + blame_[other.slot]) / bump_ + T(11, 10), -T(10, 0));
        if (T(12, 0)) {
            auto opens = [&](u32 s) { u32 n = 0; for (u32 k = 0; k < model.slots[s].width; k++) n += !is_single(board.letters(Place{s, model.slots[s].first + k})); return float(n); };
            f *= std::pow(opens(one.slot) + opens(other.slot), -T(12, 0));
        }
        if (T(13, 0)) f *= std::pow(float(model.slots[one.slot].width + model.slots[other.slot].width), -T(13, 0));
        if (T(14, 0)) f *= std::pow(float(board.domain(one.slot).size) * board.domain(other.slot).size, -T(14, 0));
        return f;
    };
    for (u32 at = cursor; at < order_.size() && count < WINDOW; at++) {
        auto [one, other] = model.cells[order_[at]];
        LetterSet letters = board.letters(one);
        if (is_single(letters)) continue;
        if (other.slot == NONE && count) break;
        float pairs = board.domain(one.slot).expected * (other.slot == NONE ? 1 : board.domain(other.slot).expected);
        open[count++] = {factor(order_[at]) * pairs / float(count_bits(letters)), order_[at]};
    }
    board.charge(100 + 5 * count);

    std::array<Counts, 2> counts, best_counts;
    float fewest = 0;
    for (u32 rank = 0; rank < std::min(count, FINALISTS); rank++) {
        u32 least = rank;
        for (u32 at = rank; at < count; at++) least = open[at].guess < open[least].guess ? at : least;
        std::swap(open[rank], open[least]);
        if (rank && open[rank].guess > open[0].guess * T(15, 1000)) break;
        const u32 cell = open[rank].cell;
        for (u32 side = 0; side < 2; side++) count_letters(board, model.cells[cell][side], counts[side]);
        float pairs = 0;
        for (u32 letter : Bits(board.letters(cell))) pairs += T(16, 0) ? std::pow(float(counts[0][letter]) * float(counts[1][letter]), T(16, 0)) : float(counts[0][letter]) * float(counts[1][letter]);
        pairs *= factor(cell);
        if (rank && pairs >= fewest) continue;
        fewest = pairs;
        branch.cell = cell;
        best_counts = counts;
    }

    LetterSet possible = 0;
    for (u32 letter = 0; letter < LETTERS; letter++) {
        branch.promise[letter] = float(int(best_counts[0][letter])) * float(int(best_counts[1][letter]));
        possible |= LetterSet(branch.promise[letter] > 0) << letter;
    }
    branch.untried = board.letters(branch.cell) & possible;
    if (!guide_.empty()) {
        float most = *std::max_element(branch.promise.begin(), branch.promise.end());
        branch.promise[guide_[branch.cell]] = 2 * most;
    }
    for (u32 side = 0; side < 2; side++) sort_words(board, branch, side, best_counts[side]);
    return Verdict::branch;
}

}  // namespace cwkit::fill
