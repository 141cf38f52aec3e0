#include "budget.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cwkit::layout {
namespace {

constexpr std::int64_t kLeastWork = 100'000;
constexpr double kMostWork = 1e16;  // keeps sums and percentages of work within 64 bits
constexpr std::int64_t kFewestRounds = 50;
constexpr std::int64_t kLongestRound = 12'000'000;
constexpr std::int64_t kTimedRound = 2'000'000;
constexpr double kUsualPace = 5e8;         // work a second, until there is a measurement
constexpr double kUsualPaceWeight = 0.02;  // the seconds of measurement that this guess is worth

std::int64_t usual_work(std::int64_t words) {
    const std::int64_t few = std::min<std::int64_t>(words, 100);
    return std::min(few * few * few * few * kTinyWork, kBaseWork + words * kWorkPerWord);
}

}  // namespace

Budget::Budget(int words, int effort, std::optional<double> seconds)
    : work_(std::max(usual_work(words) * effort / 100, kLeastWork)),
      seconds_(seconds),
      round_work_(seconds ? kTimedRound : std::min(work_ / kFewestRounds, kLongestRound)) {}

void Budget::pay_round() {
    if (worked_ == 0) first_paid_at_ = elapsed();
    worked_ += round_work_;
}

Share Budget::spent() const {
    if (!timed()) return worked_ * kWhole / work_;
    const double now = elapsed();
    return now < *seconds_ ? static_cast<Share>(now / *seconds_ * kWhole) : kWhole;
}

std::int64_t Budget::work_of(Share share) const {
    if (!timed()) return work_ * share / kWhole;
    const double measured_for = worked_ ? elapsed() - first_paid_at_ : 0;
    const double pace = (static_cast<double>(worked_) + kUsualPace * kUsualPaceWeight) /
                        (measured_for + kUsualPaceWeight);
    const double seconds = *seconds_ * static_cast<double>(share) / kWhole;
    return static_cast<std::int64_t>(std::min(kMostWork, pace * seconds));
}

double Budget::elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

}  // namespace cwkit::layout
