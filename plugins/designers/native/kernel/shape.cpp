#include "shape.hpp"

#include <algorithm>

namespace cwkit::design {
namespace {

// What each flaw costs. At this scale, a 15x15 that fills a point worse costs about 4 more.
constexpr float THREE_LETTERS = 0.05f;
constexpr float MANY_THREES = 0.6f, USUAL_SHARE_OF_THREES = 0.24f;  // each three past the share
constexpr float IDLE_BLOCK = 0.9f;                                  // one that adds no word
constexpr float CLUMP = 0.5f;                                       // four blocks in a square
constexpr float LIKE_THE_THEME = 6;
// For each bit by which a slot's words fall short of four. The estimate is too hopeful about them.
constexpr float FEW_WORDS = 0.3f, ENOUGH_BITS = 2;
// Grids with unchecked cells fill so easily that their looks must decide.
constexpr float SPARSE_BLOCK = 3, UNCHECKED_CELL = 0.4f, UNCHECKED_PAIR = 1;
constexpr float SPARSE_THREE = 4, SPARSE_FOUR = 1;

constexpr float HUNDREDTHS = 100;

int count(u32 bits) { return bits ? int(count_bits(bits)) : 0; }
int excess(int value, int limit) { return std::max(0, value - limit); }

float block_flaws(const Pattern& pattern, int row, u32 blocks, u32 blocks_below) {
    const u32 open = pattern.open(ACROSS, row);
    const u32 parting =
        (open << 1 & open >> 1) | (pattern.open(ACROSS, row - 1) & pattern.open(ACROSS, row + 1));
    return IDLE_BLOCK * float(count(blocks & ~parting)) +
           CLUMP * float(count(runs_of(blocks & blocks_below, 2)));
}

// A depth-first search over the cells that finds those whose loss would cut the grid (Hopcroft and
// Tarjan). A cell is a node, and two that follow each other in a word are linked.
class Cuts {
public:
    Cuts(const Rules& rules, const Pattern& pattern)
        : allowed_(rules.one_cell_joins), smallest_part_(std::min(rules.shortest_word, 3)) {
        for (int row = rules.size.height; row--;) {
            right_[row + 1] = pattern.joins(ACROSS, row);
            down_[row + 1] = pattern.joins_to_next(ACROSS, row);
            if (const u32 open = pattern.open(ACROSS, row)) {
                cells_ += count(open);
                first_row_ = row + 1, first_column_ = int(lowest_bit(open));
            }
        }
    }

    bool holds_together() {
        if (cells_) visit(first_row_, first_column_);
        return cells_ && visited_ == cells_ && (allowed_ || !has_cut_);
    }

private:
    // Returns the earliest cell that this one's subtree is linked to.
    int visit(int row, int column) {
        const int own = order_[row][column] = u16(++visited_);
        int earliest = own, large_parts = 0, parted = 0;
        auto follow = [&](int next_row, int next_column) {
            const int before = visited_, seen = order_[next_row][next_column];
            const int reach = seen ? seen : visit(next_row, next_column);
            earliest = std::min(earliest, reach);
            if (seen || reach < own) return;
            parted += visited_ - before;
            large_parts += visited_ - before >= smallest_part_;
        };
        if (right_[row] >> column & 1) follow(row, column + 1);
        if (right_[row] << 1 >> column & 1) follow(row, column - 1);
        if (down_[row] >> column & 1) follow(row + 1, column);
        if (down_[row - 1] >> column & 1) follow(row - 1, column);
        has_cut_ |= large_parts + (cells_ - 1 - parted >= smallest_part_) > 1;
        return earliest;
    }

    const bool allowed_;
    const int smallest_part_;  // in cells; a smaller one is the unchecked end of a word
    // Rows count from 1 here.
    u32 right_[LONGEST_SIDE + 1] = {}, down_[LONGEST_SIDE + 1] = {};
    u16 order_[LONGEST_SIDE + 1][LONGEST_SIDE] = {};
    int cells_ = 0, visited_ = 0, first_row_ = 0, first_column_ = 0;
    bool has_cut_ = false;
};

}  // namespace

Tally tally_line(const Rules& rules, Slots& slots, const Pattern& pattern, int direction,
                 int line) {
    const u32 open = pattern.open(direction, line), joins = pattern.joins(direction, line);
    const u32 in_words = joins | joins << 1, unchecked = open & ~pattern.crossed(direction, line);
    Tally tally;
    float flaws = 0;
    each_run(joins, [&](int first, int length) {
        tally.words++;
        if (length < rules.shortest_word) return void(tally.faults++);
        if (const u32 own = unchecked >> first & ((u32{1} << length) - 1)) {
            tally.faults += std::max(excess(count(own), rules.most_unchecked[length]),
                                     count(runs_of(own, rules.unchecked_in_a_row + 1)));
            flaws += UNCHECKED_PAIR * float(count(runs_of(own, 2)));
        }
        const Slots::Slot& slot = slots.at({direction, line, first}, length);
        if (slot.is_own) return;
        if (!slot.matches->any) return void(tally.faults++);
        tally.threes += length == 3;
        if (rules.allows_unchecked() && length <= 4)
            flaws += length == 4 ? SPARSE_FOUR : SPARSE_THREE;
        if (!slot.empty) return;
        if (direction == ACROSS && length > rules.longest_across) flaws += LIKE_THE_THEME;
        flaws += FEW_WORDS * std::max(0.f, ENOUGH_BITS - slot.matches->log_weight);
    });
    if (direction == ACROSS) {
        const u32 all = (u32{1} << rules.size.width) - 1, blocks = all & ~open;
        const bool is_last = line + 1 == rules.size.height;
        tally.blocks = count(blocks);
        if (rules.allows_unchecked())
            flaws += SPARSE_BLOCK * float(tally.blocks) + UNCHECKED_CELL * float(count(unchecked));
        tally.faults += count(unchecked & ~in_words);
        flaws += block_flaws(pattern, line, blocks, is_last ? 0 : ~pattern.open(ACROSS, line + 1));
    }
    // A grid with nothing but blocks along an edge is a smaller grid.
    tally.faults += !open && (line == 0 || line + 1 == rules.size.lines(direction));
    tally.flaws = int(flaws * HUNDREDTHS);
    return tally;
}

Breaches breaches(const Rules& rules, const Tally& total) {
    return {total.faults, excess(total.words, rules.max_words),
            excess(total.blocks, rules.max_blocks)};
}

float looks(const Tally& total) {
    const int usual_threes = int(USUAL_SHARE_OF_THREES * float(total.words));
    return THREE_LETTERS * float(total.threes) +
           MANY_THREES * float(excess(total.threes, usual_threes)) +
           float(total.flaws) / HUNDREDTHS;
}

bool holds_together(const Rules& rules, const Pattern& pattern) {
    return Cuts(rules, pattern).holds_together();
}

}  // namespace cwkit::design
