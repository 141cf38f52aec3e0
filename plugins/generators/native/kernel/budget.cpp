#include "budget.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cwkit::layout {
namespace {

constexpr std::int64_t LEAST_WORK = 100'000;
constexpr double MOST_WORK = 1e16;  // keeps sums and percentages of work within 64 bits
constexpr std::int64_t FEWEST_ROUNDS = 50;
constexpr std::int64_t LONGEST_ROUND = 12'000'000;
constexpr std::int64_t TIMED_ROUND = 2'000'000;
constexpr double USUAL_PACE = 5e8;          // work a second, until there is a measurement
constexpr double USUAL_PACE_WEIGHT = 0.02;  // the seconds of measurement that this guess counts as

std::int64_t usual_work(std::int64_t words) {
    const std::int64_t few = std::min<std::int64_t>(words, 100);
    return std::min(few * few * few * few * TINY_WORK, BASE_WORK + words * WORK_PER_WORD);
}

}  // namespace

Budget::Budget(int words, int effort, std::optional<double> seconds)
    : work_(std::max(usual_work(words) * effort / 100, LEAST_WORK)),
      seconds_(seconds),
      round_work_(seconds ? TIMED_ROUND : std::min(work_ / FEWEST_ROUNDS, LONGEST_ROUND)) {}

void Budget::count_round() {
    if (worked_ == 0) first_round_at_ = elapsed();
    worked_ += round_work_;
}

Share Budget::spent() const {
    if (!timed()) return worked_ * WHOLE / work_;
    const double now = elapsed();
    return now < *seconds_ ? static_cast<Share>(now / *seconds_ * WHOLE) : WHOLE;
}

std::int64_t Budget::work_of(Share share) const {
    if (!timed()) return work_ * share / WHOLE;
    const double measured_for = worked_ ? elapsed() - first_round_at_ : 0;
    const double pace = (static_cast<double>(worked_) + USUAL_PACE * USUAL_PACE_WEIGHT) /
                        (measured_for + USUAL_PACE_WEIGHT);
    const double seconds = *seconds_ * static_cast<double>(share) / WHOLE;
    return static_cast<std::int64_t>(std::min(MOST_WORK, pace * seconds));
}

double Budget::elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

}  // namespace cwkit::layout
