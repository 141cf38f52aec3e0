// Reads tidy word lists: ASCII letters and digits, WORD or WORD;SCORE, with LF or CRLF.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bits.hpp"

namespace cwkit::fill {

struct WordList {
    struct Group {
        std::string text;  // upper case, end to end
        std::vector<std::int32_t> scores;
        std::vector<u16> copies;
    };

    std::map<std::size_t, Group> groups;  // by length
    bool scored = false;
    bool lower_case = false;
};

// Whether the text is a tidy list with at least one word, and within the limits.
bool is_tidy(std::string_view text, std::size_t most_lines, std::size_t longest_line,
             u64 highest_score);

// Follows `WordList.from_lines` in Python. Throws std::invalid_argument if the text is not tidy.
WordList read_words(std::string_view text, std::int32_t default_score);

}  // namespace cwkit::fill
