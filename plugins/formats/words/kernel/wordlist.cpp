#include "wordlist.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <unordered_map>

#include "word_table.hpp"

namespace cwkit::words {
namespace {

constexpr int MOST_SCORE_DIGITS = 9;
constexpr std::int32_t NO_SCORE = std::numeric_limits<std::int32_t>::min();

enum Kind : u8 { DIGIT = 1, UPPER = 2, LOWER = 4 };

constexpr std::array<u8, 256> KINDS = [] {
    std::array<u8, 256> kinds{};
    for (std::size_t at = 0; at < 10; at++) kinds['0' + at] = DIGIT;
    for (std::size_t at = 0; at < 26; at++) kinds['A' + at] = UPPER, kinds['a' + at] = LOWER;
    return kinds;
}();

struct Line {
    std::string_view word;  // empty in a blank line
    std::int32_t score;
    std::size_t length;
    u8 kinds;  // of the word's characters
};

// Calls `take` with each line. False if it says so, or at the first line that is not tidy.
template <typename Take>
bool scan(std::string_view text, Take take) {
    const char *at = text.data(), *end = at + text.size();
    auto kind = [&] { return at == end ? u8{0} : KINDS[u8(*at)]; };
    auto skip = [&](char sign) { return at != end && *at == sign && ++at; };
    while (at != end) {
        const char* start = at;
        Line line{{}, NO_SCORE, 0, 0};
        for (u8 next; (next = kind()) != 0; at++) line.kinds |= next;
        line.word = {start, std::size_t(at - start)};
        if (at != start && skip(';')) {
            const bool negative = skip('-');
            int digits = 0;
            for (line.score = 0; kind() == DIGIT && digits < MOST_SCORE_DIGITS; digits++)
                line.score = 10 * line.score + (*at++ - '0');
            if (digits == 0) return false;
            if (negative) line.score = -line.score;
        }
        line.length = std::size_t(at - start);
        skip('\r');
        if ((at != end && !skip('\n')) || !take(line)) return false;
    }
    return true;
}

// Upper-cases a group that holds one entry a line, and merges the entries for the same word.
void merge_repeats(WordList::Group& group, std::size_t length, bool scored,
                   std::int32_t default_score) {
    const std::string written = scored ? std::string() : group.text;
    for (char& letter : group.text) letter = char(letter >= 'a' ? letter - 'a' + 'A' : letter);
    WordTable table(group.text.data(), length, u32(group.scores.size()));
    std::vector<u32> first_lines;
    std::unordered_map<std::string_view, u32> spellings;  // of the words that come again
    auto spelling = [&](std::size_t line) {
        return std::string_view(written).substr(line * length, length);
    };
    for (u32 line = 0; line < group.scores.size(); line++) {
        const char* word = &group.text[line * length];
        const std::int32_t score = group.scores[line];
        u32& number = table[{word, length}];
        if (number == NONE) {
            number = u32(group.copies.size());
            if (number != line) std::copy_n(word, length, &group.text[number * length]);
            group.scores[number] = score == NO_SCORE ? default_score : score;
            group.copies.push_back(1);
            first_lines.push_back(line);
        } else if (score != NO_SCORE) {
            group.scores[number] = score;
        } else if (!scored) {
            spellings.emplace(spelling(first_lines[number]), 1);
            u32 copies =
                std::min<u32>(++spellings[spelling(line)], std::numeric_limits<u16>::max());
            group.copies[number] = std::max(group.copies[number], u16(copies));
        }
    }
    group.text.resize(group.copies.size() * length);
    group.scores.resize(group.copies.size());
}

}  // namespace

std::optional<WordList> read_words(std::string_view text, std::int32_t default_score,
                                   const ListLimits& limits) {
    WordList list;
    std::vector<WordList::Group*> by_length;
    std::size_t lines = 0;
    u8 kinds = 0;
    auto take = [&](const Line& line) {
        if (++lines > limits.lines || line.length > limits.line_length) return false;
        if (line.score != NO_SCORE && u64(std::abs(line.score)) > limits.score) return false;
        const std::size_t length = line.word.size();
        if (length == 0) return true;
        if (by_length.size() <= length) by_length.resize(length + 1);
        WordList::Group*& group = by_length[length];
        if (!group) group = &list.groups[length];
        group->text += line.word;
        group->scores.push_back(line.score);
        list.scored |= line.score != NO_SCORE;
        kinds |= line.kinds;
        return true;
    };
    if (!scan(text, take) || list.groups.empty()) return {};
    list.lower_case = (kinds & (UPPER | LOWER)) == LOWER;
    for (auto& [length, group] : list.groups)
        merge_repeats(group, length, list.scored, default_score);
    return list;
}

}  // namespace cwkit::words
