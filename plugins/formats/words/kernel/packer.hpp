// Spells words, groups them by length and merges repeats, as `WordList.from_lines` does in Python.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "lines.hpp"

namespace cwkit::words {

// The parts of Python's `Speller`. A spelling has a space or a hyphen at each break.
struct Speller {
    std::vector<std::optional<std::string_view>> table;  // by character
    std::function<std::string(std::string_view)> spell;
    std::function<std::string(std::string_view)> text_of;  // spells out the clusters' stand-ins
};

struct Group {
    std::string text;  // the words end to end
    std::vector<std::int32_t> scores;
    std::vector<u16> copies;
};

class Packer {
public:
    Packer(Speller speller, bool scored, std::int32_t default_score);

    // `written` must outlive the packer.
    void add(std::string_view written, std::int32_t score);

    std::size_t longest() const { return lines_.size() - 1; }
    // Returns the distinct words of a length, and forgets them.
    Group take(std::size_t length);

    // The texts for `PackedEnumerations`, by a phrase's length << 32 | its first character.
    std::unordered_map<u64, std::string> phrases;

private:
    struct SameLength {
        std::string text;
        std::vector<u32> ends;                  // in the text
        std::vector<std::int32_t> scores;       // if the list has scores
        std::vector<std::string_view> written;  // if it has none
    };

    std::string_view spell(std::string_view written);
    std::string_view take_breaks(std::string_view spelt);

    Speller speller_;
    bool scored_;
    std::int32_t default_score_;
    char ascii_[256] = {};  // the letter for a byte that is spelt as one byte and is no break
    std::string spelt_, letters_, enumeration_;
    std::vector<SameLength> lines_{1};  // by length
};

}  // namespace cwkit::words
