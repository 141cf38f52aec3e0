// Splits the tidy lines of a word list. All text is valid UTF-8.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "integers.hpp"

namespace cwkit::words {

constexpr u32 CHARACTERS = 0x110000;
constexpr std::int32_t NO_SCORE = std::numeric_limits<std::int32_t>::min();

// Returns the character at `at`, and moves past it.
inline u32 next_character(const char*& at) {
    const u32 first = u8(*at++);
    if (first < 0x80) return first;
    const u32 more = 1 + (first >= 0xE0) + (first >= 0xF0);
    u32 character = first & (0x3F >> more);
    for (u32 read = 0; read < more; read++) character = character << 6 | (u8(*at++) & 0x3F);
    return character;
}

class Lines {
public:
    // A NUL must follow the text.
    Lines(std::string_view text, char separator, std::function<bool(u32)> is_plain,
          u16 longest_line)
        : text_(text), separator_(separator), is_plain_(std::move(is_plain)) {
        const char* const end = text.data() + text.size();
        for (const char* at = text.data(); at < end; at++) {
            const char* const start = at;
            const char* const word_end = at = end_of_word(at);
            const std::int32_t score = *at == separator ? read_score(at) : NO_SCORE;
            if (*at == '\n' && word_end != start && at - start <= longest_line) {
                lines_.push_back({u16(word_end - start), u16(at - start), score});
                scored |= score != NO_SCORE;
            } else {
                at = std::find(at, end, '\n');
                lines_.push_back({});
                untidy.append(start, at) += '\n';
            }
        }
    }

    std::size_t count() const { return lines_.size(); }

    // Calls `take` with each line's word and score, or with an empty word if the line is untidy.
    // The lines are forgotten as it goes.
    template <typename Take>
    void drain(Take take) {
        for (std::size_t start = 0; !lines_.empty(); lines_.pop_front()) {
            const Line line = lines_.front();
            take(text_.substr(start, line.word_size), line.score);
            start = (line.size ? start + line.size : text_.find('\n', start)) + 1;
        }
    }

    std::string untidy;      // those lines
    std::string characters;  // the plain ones that were met, each of which is in some word
    bool scored = false;     // whether a tidy line is

private:
    struct Line {
        u16 word_size, size;  // both 0 if it is untidy
        std::int32_t score;
    };
    enum Kind : u8 { UNKNOWN, PLAIN, SPECIAL };
    static constexpr int MOST_SCORE_DIGITS = 9;  // so that no score is past its limit

    const char* skip_plain(const char* at) {
        for (const Kind* kinds = kinds_.data();;) {
            const char* after = at;
            const u32 character = next_character(after);
            if (kinds[character] == PLAIN) at = after;
            else if (kinds[character] == SPECIAL) return at;
            else learn(character, {at, std::size_t(after - at)});
        }
    }

    void learn(u32 character, std::string_view bytes) {
        kinds_[character] = character != 0 && is_plain_(character) ? PLAIN : SPECIAL;
        if (kinds_[character] == PLAIN) characters += bytes;
    }

    const char* end_of_word(const char* start) {
        const char* end = skip_plain(start);
        while (*end == ' ' && separator_ != ' ' && end != start) {
            const char* further = skip_plain(end + 1);
            if (further == end + 1) break;
            end = further;
        }
        return end;
    }

    // Moves past a separator and a number, or else stays.
    static std::int32_t read_score(const char*& at) {
        const bool negative = at[1] == '-';
        const char* digits = at + 1 + negative;
        std::int32_t score = 0;
        int count = 0;
        for (; count < MOST_SCORE_DIGITS && digits[count] >= '0' && digits[count] <= '9'; count++)
            score = 10 * score + (digits[count] - '0');
        if (count) at = digits + count;
        return negative ? -score : score;
    }

    std::string_view text_;
    char separator_;
    std::function<bool(u32)> is_plain_;
    std::deque<Line> lines_;
    std::vector<Kind> kinds_ = std::vector<Kind>(CHARACTERS, UNKNOWN);
};

}  // namespace cwkit::words
