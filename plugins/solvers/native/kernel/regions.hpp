// Counting a grid that has split into regions with no open cell in common.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "exhaustive_strategy.hpp"

namespace cwkit::fill {

// Open cells, and the slots that run through them.
struct Region {
    std::vector<u32> cells, slots;
};

// The board's regions, the smallest first.
std::vector<Region> find_regions(const Board& board);

// All the ways to fill some small regions, found once. The search then covers only the other
// cells, and each of its fills counts for as many rows of this table as repeat none of its words.
class RegionTable {
public:
    // Tabulates what it can within `work`, always leaving a region to the search, and leaves the
    // board as it was. With `work` 0 the table is one empty row.
    RegionTable(Board& board, ExhaustiveStrategy& strategy, u64 work, const Poll& poll);

    bool has_rows() const { return rows_.count > 0; }
    const std::vector<u32>& cells() const { return rows_.cells; }
    // The rows that complete the board, whose other cells must all be fixed.
    u32 completions(Board& board);

private:
    // Words are numbered, and one that may be used at will is NONE.
    struct Rows {
        std::vector<u32> cells;
        std::vector<u32> words;
        std::size_t width = 0;
        u32 count = 1;
    };

    std::optional<Rows> list_fills(Board& board, ExhaustiveStrategy& strategy, const Region& region,
                                   u64 work_limit, const Poll& poll);
    std::optional<u32> number(const Board& board, u32 slot);
    void join(const Rows& other);

    Rows rows_;
    std::deque<std::string> words_;
    std::unordered_map<std::string_view, u32> numbers_;
    std::vector<std::vector<u32>> rows_with_;  // by word
    std::vector<u32> searched_slots_;
    std::vector<u64> barred_in_;  // by row: the last call of `completions` that ruled it out
    u64 calls_ = 0;
};

}  // namespace cwkit::fill
