#pragma once

#include "lexicon.hpp"
#include "word_table.hpp"

namespace cwkit::fill {

// Grades words by their scores, and penalises those that earlier fills have used.
class Grader {
public:
    explicit Grader(const Problem& problem);

    const Grading& grading() const { return grading_; }
    long long value(const Fill& fill);
    void penalise(const Fill& fill);

private:
    u8& grade(const Fill& fill, u32 slot);

    const Problem& problem_;
    Grading grading_;
    std::vector<std::optional<WordTable>> tables_;  // by group, made on demand
};

}  // namespace cwkit::fill
