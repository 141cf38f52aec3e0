#include "annealer.hpp"

#include "logarithms.hpp"

namespace cwkit::design {
namespace {

// These are in the units of a pattern's cost.
constexpr float LAST_TEMPERATURE = 0.9f;
constexpr float MOST_GAIN = 10;  // that one move is expected to bring in difficulty
// The price of each kind of breach rises with each step that has it, and falls with each other.
constexpr std::array<float, 3> FIRST_PRICES{14, 2, 2}, LEAST_PRICES{14, 0.1f, 0.1f};
constexpr float MOST_PRICE = 100, PRICE_STEP = 0.001f;

}  // namespace

Annealer::Annealer(const Rules& rules, const Outline& outline, Lexicon& lexicon, Random& random)
    : rules_(rules),
      random_(random),
      slots_(rules.size, outline, lexicon),
      difficulty_(rules.size, slots_),
      moves_(rules, outline, random),
      current_{outline.pattern, 0, {}},
      best_(current_) {}

Result Annealer::run(const Pattern& start, float temperature, int steps_per_place) {
    const Tally total = retally(start, {~u32{0}, ~u32{0}});
    Result first{start, looks(total) + difficulty_.of(start), breaches(rules_, total)};
    first.breaches[0] += !holds_together(rules_, start);
    prices_ = FIRST_PRICES;
    accept(best_ = first, total);

    const std::size_t steps = std::size_t(steps_per_place) * moves_.freedom();
    const float halvings = rough_log2(temperature / LAST_TEMPERATURE);
    for (std::size_t step_number = 0; step_number < steps; step_number++) {
        const float done = float(step_number) / float(steps);
        step(temperature * rough_exp2(-halvings * done));
        adapt_prices();
    }
    return best_;
}

// The parts of the cost are added from the quickest to the slowest, and most moves fail early.
void Annealer::step(float temperature) {
    Result next = current_;
    const Moves::Lines lines = moves_.change(current_.pattern, next.pattern);
    if (!lines[ACROSS]) return;
    const float bound = priced(current_) - temperature * rough_log2(1 - random_.fraction());
    auto is_too_costly = [&] { return priced(next) > bound; };

    const Tally total = retally(next.pattern, lines);
    next.breaches = breaches(rules_, total);
    next.cost += looks(total) - looks(total_) - MOST_GAIN;
    if (is_too_costly()) return;
    next.cost = looks(total) + difficulty_.of(next.pattern);
    if (is_too_costly()) return;
    next.breaches[0] += !holds_together(rules_, next.pattern);
    if (!is_too_costly()) accept(next, total);
}

void Annealer::adapt_prices() {
    for (std::size_t kind = 0; kind < prices_.size(); kind++) {
        const float factor = current_.breaches[kind] ? 1 + PRICE_STEP : 1 - PRICE_STEP;
        prices_[kind] = std::clamp(prices_[kind] * factor, LEAST_PRICES[kind], MOST_PRICE);
    }
}

float Annealer::priced(const Result& result) const {
    float total = result.cost;
    for (std::size_t kind = 0; kind < prices_.size(); kind++)
        total += prices_[kind] * float(result.breaches[kind]);
    return total;
}

Tally Annealer::retally(const Pattern& pattern, Moves::Lines lines) {
    Tally total = total_;
    changes_.clear();
    for (int direction : {ACROSS, DOWN}) {
        const u32 near = lines[direction] | lines[direction] << 1 | lines[direction] >> 1;
        const u32 all = (u32{1} << rules_.size.lines(direction)) - 1;
        for (u32 left = near & all; left; left &= left - 1) {
            const int line = int(lowest_bit(left));
            const Tally tally = tally_line(rules_, slots_, pattern, direction, line);
            total.add(lines_[direction][line], -1);
            total.add(tally, 1);
            changes_.push_back({direction, line, tally});
        }
    }
    return total;
}

void Annealer::accept(const Result& result, const Tally& total) {
    for (const Change& change : changes_) lines_[change.direction][change.line] = change.tally;
    difficulty_.keep();
    total_ = total;
    current_ = result;
    if (result < best_) best_ = result;
}

}  // namespace cwkit::design
