#include "grader.hpp"

#include <algorithm>

namespace cwkit::fill {
namespace {

// The scores are spread over the grades from LOWEST up. The rest is room for penalties.
constexpr int LOWEST = 7, HIGHEST = LETTERS - 1, REUSE_PENALTY = 7;
constexpr int VALUE_PER_GRADE = 40;  // at the top
constexpr float WEIGHT_PER_GRADE = 0.84f;

// If not, every fill has all of the group's words, and grading them would be work for nothing.
bool offers_choice(const Group& group) { return group.copy_count > group.slot_count; }

// The range of the scores, without the outliers that would put all others into one grade.
std::pair<long long, long long> score_range(const Problem& problem) {
    constexpr u32 SAMPLE = 512, OUTLIERS = 500;  // per group; one in so many
    std::vector<std::int32_t> sample;
    long long least = INT32_MAX, most = INT32_MIN;
    for (const Group& group : problem.groups) {
        for (u32 index = 0; index < group.size; index += 1 + group.size / SAMPLE)
            sample.push_back(group.scores[index]);
        for (long long score : group.scores) {
            least = std::min(least, score);
            most = std::max(most, score);
        }
    }
    if (sample.empty()) return {0, 0};
    std::sort(sample.begin(), sample.end());
    long long low = sample[sample.size() / OUTLIERS],
              high = sample.rbegin()[sample.size() / OUTLIERS];
    if (low == high) return {least, most};
    return {std::max(least, low - (high - low) / 2), std::min(most, high + (high - low) / 2)};
}

}  // namespace

Grader::Grader(const Problem& problem) : problem_(problem), tables_(problem.groups.size()) {
    auto [low, high] = score_range(problem);
    const double step = high > low ? double(HIGHEST - LOWEST) / double(high - low) : 0;
    for (const Group& group : problem.groups) {
        std::vector<u8>& grades = grading_.grades.emplace_back(group.size, u8{HIGHEST});
        if (!offers_choice(group)) continue;
        for (u32 index = 0; index < group.size; index++) {
            long long below = high - std::clamp<long long>(group.scores[index], low, high);
            grades[index] = u8(HIGHEST - int(double(below) * step + 0.5));
        }
    }
    // A fill is as good as its worst words, so the value falls ever faster: at the lowest score,
    // ten times as fast as at the highest.
    float weight = 1;
    for (int grade = HIGHEST; grade >= 0; grade--, weight *= WEIGHT_PER_GRADE) {
        int below = HIGHEST - grade;
        grading_.value[grade] = -below * (VALUE_PER_GRADE + below * below / 4);
        grading_.weight[grade] = weight;
    }
}

u8& Grader::grade(const Fill& fill, u32 slot) {
    const u32 number = problem_.slots[slot].group;
    std::optional<WordTable>& table = tables_[number];
    if (!table) table = problem_.groups[number].table();
    return grading_.grades[number].at(table->find(problem_.word(fill, slot)));
}

long long Grader::value(const Fill& fill) {
    long long total = 0;
    for (u32 slot = 0; slot < problem_.slots.size(); slot++)
        total += grading_.value[grade(fill, slot)];
    return total;
}

void Grader::penalise(const Fill& fill) {
    for (u32 slot = 0; slot < problem_.slots.size(); slot++) {
        if (!offers_choice(problem_.groups[problem_.slots[slot].group])) continue;
        u8& used = grade(fill, slot);
        used = u8(std::max(0, used - REUSE_PENALTY));
    }
}

}  // namespace cwkit::fill
