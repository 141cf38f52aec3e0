#include "difficulty.hpp"

#include "logarithms.hpp"

namespace cwkit::design {
namespace {

constexpr float LEAST_AGREEMENT = 1e-5f;
constexpr float SOFTNESS = 5.5f;  // a window with so many bits fewer counts twice as much
constexpr float COST_PER_CELL = 0.32f;  // of each doubling of the windows' mean

float agreement_bits(const Shares& across, const Shares& down) {
    int sum = 0;
    for (u32 letter = 0; letter < CLASSES; letter++) sum += across[letter] * down[letter];
    return rough_log2(LEAST_AGREEMENT + float(sum) / (WHOLE_SHARE * WHOLE_SHARE));
}

}  // namespace

float Difficulty::of(const Pattern& pattern) {
    for (; !changes_.empty(); changes_.pop_back()) {
        *changes_.back().side = changes_.back().old_side;
        *changes_.back().bits = changes_.back().old_bits;
    }
    joins_ = kept_joins_;
    for (int direction : {ACROSS, DOWN})
        for (int line = 0; line < size_.lines(direction); line++)
            if (const u32 joins = pattern.joins(direction, line); joins != joins_[direction][line])
                update_line(direction, line, joins);

    // The loops run along the rows, so that they are vectorised without reordering a sum.
    const float scale = -1 / SOFTNESS;
    Row strip, totals{};
    for (int row = 1; row <= size_.height; row++) {
        for (std::size_t at = 0; at < strip.size(); at++)
            strip[at] = bits_[row - 1][at] + bits_[row][at] + bits_[row + 1][at];
        for (int at = 0; at < (size_.width + 3) / 4 * 4; at++)
            totals[at] += rough_exp2((strip[at] + strip[at + 1] + strip[at + 2]) * scale);
    }
    float total = 0;
    for (int at = 0; at < size_.width; at++) total += totals[at];
    const float area = float(size_.height * size_.width);
    return COST_PER_CELL * area * rough_log2(total / area);
}

void Difficulty::update_line(int direction, int line, u32 joins) {
    joins_[direction][line] = joins;
    std::array<Side, LONGEST_SIDE> sides{};
    each_run(joins, [&](int first, int length) {
        const Slots::Slot& slot = slots_.at({direction, line, first}, length);
        const std::vector<Shares>& shares = slot.matches->shares;
        u32 empty = slot.empty;
        for (const Shares& each : shares) {
            sides[lowest_bit(empty)] = {&each, slot.matches->log_weight / float(shares.size())};
            empty &= empty - 1;
        }
    });
    for (int position = 0; position < size_.length(direction); position++)
        update_cell({direction, line, position}, sides[position]);
}

void Difficulty::update_cell(Place place, Side side) {
    std::array<Side, 2>& sides = sides_[place.row()][place.column()];
    if (sides[place.direction].shares == side.shares) return;
    float& bits = bits_[place.row() + 1][place.column() + 1];
    changes_.push_back({&sides[place.direction], sides[place.direction], &bits, bits});
    sides[place.direction] = side;
    const auto [across, down] = sides;
    bits = across.bits + down.bits +
           (across.shares && down.shares ? agreement_bits(*across.shares, *down.shares) : 0);
}

}  // namespace cwkit::design
