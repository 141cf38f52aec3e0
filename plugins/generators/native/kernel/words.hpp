// The words to lay out, in the form that the search wants.
#pragma once

#include <string>
#include <vector>

#include "geometry.hpp"

namespace cwkit::layout {

// A board keeps one bit plane per letter. Past this many, the rarer letters share planes.
inline constexpr int MAX_PLANES = 96;

inline constexpr int AVERAGE_LENGTH = 1024;

struct Word {
    std::vector<int> letters;  // numbered from 0, the commonest first
    std::vector<int> planes;
    int length = 0;
    int relative_length = 0;   // AVERAGE_LENGTH for an average word
    bool needs_check = false;  // a match of planes does not yet prove that it may cross
    Place home;                // where it should be, if anywhere
    bool pinned = false;       // it must be there
};

struct Words {
    // Throws std::invalid_argument if a word is too short or the phrase needs letters that the
    // words lack.
    Words(const std::vector<std::u32string>& texts, const std::u32string& phrase);

    // Says where a word should be, or must be.
    void set_home(int word, Place home, bool pinned);

    int count() const { return static_cast<int>(all.size()); }
    const Word& operator[](int word) const { return all[word]; }

    std::vector<Word> all;
    std::vector<int> spare;  // per letter, how many crossings the phrase leaves it
    int plane_count = 0;
    int letter_count = 0;
    int shortest = 0;
    int longest = 0;
    int fewest_pieces = 0;  // no layout has fewer; it may need more
    int homes = 0;          // the words that have one; a layout of such words is never turned
    int pins = 0;
    Bounds home_bounds;
};

}  // namespace cwkit::layout
