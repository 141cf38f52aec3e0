#pragma once

#include "problem.hpp"
#include "random.hpp"

namespace cwkit::design {

// Makes small random changes to a pattern, which keep its symmetry and its outline.
class Moves {
public:
    using Lines = std::array<u32, 2>;  // a bit for each row, and for each column

    Moves(const Rules& rules, const Outline& outline, Random& random);

    // How many cells or edges can change.
    std::size_t freedom() const { return free_.size(); }
    // Changes `pattern`, a copy of `before`. Returns the changed lines, or none for a failed move.
    Lines change(const Pattern& before, Pattern& pattern);

private:
    // A divider is a block in a cell, or under rules for bars, a bar after it.
    bool has_divider(const Pattern& pattern, Place place) const;
    bool is_free(Place place) const;
    bool can_change(Place place) const;
    bool mend_short_run(Pattern& pattern);
    void mend(Pattern& pattern, Place first, int length);
    Place opposite(Place place) const;
    void set(Pattern& pattern, Place place, bool divider);
    Place any_place();
    Place any_divider(const Pattern& pattern);

    void flip(Pattern& pattern);
    void slide(Pattern& pattern);
    void slide_row_of_blocks(Pattern& pattern);

    const Rules& rules_;
    const Outline& outline_;
    Random& random_;
    const Pattern* before_ = nullptr;
    std::array<std::array<u32, LONGEST_SIDE>, 2> free_masks_{};
    std::vector<Place> free_;
    Lines changed_{};
};

}  // namespace cwkit::design
