// What a search may spend: work, which is the same on every machine, or else time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace cwkit::layout {

// A part of the budget, in millionths.
using Share = std::int64_t;
inline constexpr Share WHOLE = 1'000'000;
constexpr Share percent(int part) { return WHOLE * part / 100; }

class Budget {
public:
    // `effort` is in percent of the usual work for this many words. `seconds` replaces it.
    Budget(int words, int effort, std::optional<double> seconds);

    // The work of each worker in a round: little enough to answer Ctrl-C at once.
    std::int64_t round_work() const { return round_work_; }
    void count_round();

    // Work can be overspent, to meet tight limits. Time cannot.
    Share spent() const;
    bool timed() const { return seconds_.has_value(); }
    bool out_of_time() const { return timed() && spent() >= WHOLE; }
    // How much work each worker gets for a share; if timed, a guess from the pace so far.
    std::int64_t work_of(Share share) const;

private:
    double elapsed() const;

    std::int64_t work_;
    std::optional<double> seconds_;
    std::int64_t round_work_;
    std::int64_t worked_ = 0;
    double first_round_at_ = 0;  // the initial layout before it takes time but no work
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace cwkit::layout
