#include "regions.hpp"

namespace cwkit::fill {
namespace {

constexpr u64 MOST_ROWS = 1 << 16, MOST_WORDS = 1 << 20;
constexpr u64 WORK_PER_LOOKUP = 25;

std::string_view placed_word(const Board& board, u32 slot) {
    return {reinterpret_cast<const char*>(board.domain(slot).data),
            board.model().slots[slot].width};
}

}  // namespace

std::vector<Region> find_regions(const Board& board) {
    const Model& model = board.model();
    std::vector<Region> regions;
    std::vector<bool> seen_cells(model.cells.size()), seen_slots(model.slots.size());
    for (u32 start = 0; start < model.cells.size(); start++) {
        Region region;
        auto add = [&](u32 cell) {
            if (seen_cells[cell] || is_single(board.letters(cell))) return;
            seen_cells[cell] = true;
            region.cells.push_back(cell);
            for (Place place : model.cells[cell]) {
                if (place.slot == NONE || seen_slots[place.slot]) continue;
                seen_slots[place.slot] = true;
                region.slots.push_back(place.slot);
            }
        };
        add(start);
        for (std::size_t at = 0; at < region.slots.size(); at++)
            for (u32 cell : model.problem.slots[region.slots[at]].cells) add(cell);
        if (!region.cells.empty()) regions.push_back(std::move(region));
    }
    std::stable_sort(regions.begin(), regions.end(), [](const Region& a, const Region& b) {
        return a.cells.size() < b.cells.size();
    });
    return regions;
}

RegionTable::RegionTable(Board& board, ExhaustiveStrategy& strategy, u64 work, const Poll& poll) {
    if (work == 0) return;
    const std::vector<Region> regions = find_regions(board);
    const u64 work_limit = board.work() + work;
    for (std::size_t at = 0; at + 1 < regions.size() && has_rows() && board.work() < work_limit;
         at++) {
        std::optional<Rows> rows = list_fills(board, strategy, regions[at], work_limit, poll);
        if (!rows) continue;
        const u64 pairs = u64{rows->count} * rows_.count,
                  words = pairs * (rows->width + rows_.width);
        if (pairs <= MOST_ROWS && words <= MOST_WORDS) {
            join(*rows);
            board.charge(3 * words);
        } else if (rows->count > rows_.count) {
            rows_ = std::move(*rows);
        }
    }
    if (rows_.cells.empty()) return;

    rows_with_.resize(words_.size());
    barred_in_.resize(rows_.count);
    for (std::size_t at = 0; at < rows_.words.size(); at++)
        if (rows_.words[at] != NONE) rows_with_[rows_.words[at]].push_back(u32(at / rows_.width));
    std::sort(rows_.cells.begin(), rows_.cells.end());
    for (const Region& region : regions)
        if (!std::binary_search(rows_.cells.begin(), rows_.cells.end(), region.cells[0]))
            searched_slots_.insert(searched_slots_.end(), region.slots.begin(), region.slots.end());
}

std::optional<RegionTable::Rows> RegionTable::list_fills(Board& board, ExhaustiveStrategy& strategy,
                                                         const Region& region, u64 work_limit,
                                                         const Poll& poll) {
    const Board::Mark before = board.mark();
    Rows rows{region.cells, {}, region.slots.size(), 0};
    strategy.confine_to(region.cells);
    Search search(board, strategy, poll);
    search.start();
    Search::Outcome outcome;
    while ((outcome = search.advance(work_limit)) == Search::Outcome::found) {
        for (u32 slot : region.slots)
            if (std::optional<u32> word = number(board, slot)) rows.words.push_back(*word);
        board.charge(WORK_PER_LOOKUP * rows.width);
        if (rows.words.size() != ++rows.count * rows.width || rows.count > MOST_ROWS ||
            rows.words.size() > MOST_WORDS)
            break;
    }
    board.undo(before);
    if (outcome != Search::Outcome::exhausted) return {};
    return rows;
}

// Nothing for a word with several copies that may still run out: rows cannot tell when it does.
std::optional<u32> RegionTable::number(const Board& board, u32 slot) {
    const Group& group = board.model().problem.groups[board.model().slots[slot].group];
    const std::string_view word = placed_word(board, slot);
    if (u32 copies = group.copies(word); copies >= group.slot_count) return NONE;
    else if (copies > 1) return {};
    if (auto found = numbers_.find(word); found != numbers_.end()) return found->second;
    return numbers_.emplace(words_.emplace_back(word), u32(numbers_.size())).first->second;
}

// Replaces the rows by all pairs of one of them and one of `other` that have no word in common.
void RegionTable::join(const Rows& other) {
    Rows joined{std::move(rows_.cells), {}, rows_.width + other.width, 0};
    joined.cells.insert(joined.cells.end(), other.cells.begin(), other.cells.end());
    std::vector<u32> last_row_with(words_.size(), NONE);
    for (u32 row = 0; row < rows_.count; row++) {
        const u32* left = rows_.words.data() + row * rows_.width;
        for (std::size_t at = 0; at < rows_.width; at++)
            if (left[at] != NONE) last_row_with[left[at]] = row;
        auto repeats = [&](u32 word) { return word != NONE && last_row_with[word] == row; };
        for (u32 other_row = 0; other_row < other.count; other_row++) {
            const u32* right = other.words.data() + other_row * other.width;
            if (std::any_of(right, right + other.width, repeats)) continue;
            joined.words.insert(joined.words.end(), left, left + rows_.width);
            joined.words.insert(joined.words.end(), right, right + other.width);
            joined.count++;
        }
    }
    rows_ = std::move(joined);
}

u32 RegionTable::completions(Board& board) {
    u32 count = rows_.count;
    calls_++;
    for (u32 slot : searched_slots_) {
        auto found = numbers_.find(placed_word(board, slot));
        if (found == numbers_.end()) continue;
        const std::vector<u32>& rows = rows_with_[found->second];
        for (u32 row : rows) count -= std::exchange(barred_in_[row], calls_) != calls_;
        board.charge(rows.size());
    }
    board.charge(WORK_PER_LOOKUP * searched_slots_.size());
    return count;
}

}  // namespace cwkit::fill
