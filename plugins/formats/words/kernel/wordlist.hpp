// Reads tidy word lists: ASCII letters and digits, WORD or WORD;SCORE, with LF or CRLF.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "integers.hpp"

namespace cwkit::words {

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

struct ListLimits {
    std::size_t lines, line_length;
    u64 score;
};

// Follows `WordList.from_lines` in Python. Nothing if the list is untidy, empty or past a limit.
std::optional<WordList> read_words(std::string_view text, std::int32_t default_score,
                                   const ListLimits& limits);

}  // namespace cwkit::words
