#include "packer.hpp"

#include <algorithm>

#include "word_table.hpp"

namespace cwkit::words {
namespace {

constexpr u32 FIRST_STAND_IN_BYTE = 0xF3;
constexpr u32 LOOK_AHEAD = 12;  // lines, which hides the wait for a big table

// Of the hash table of a group's words. The limit on a list's lines keeps their numbers in range.
struct Slot {
    u32 number : 24;
    u32 tag : 8;  // some bits of the word's hash, or 0 if the slot is free
};

std::size_t count_characters(std::string_view text) {
    auto starts = [](char byte) { return (u8(byte) & 0xC0) != 0x80; };
    return std::size_t(std::count_if(text.begin(), text.end(), starts));
}

bool is_break(char sign) { return sign == ' ' || sign == '-'; }

}  // namespace

Packer::Packer(Speller speller, bool scored, std::int32_t default_score)
    : speller_(std::move(speller)), scored_(scored), default_score_(default_score) {
    for (std::size_t byte = 0; byte < 0x80; byte++) {
        const auto& spelling = speller_.table.at(byte);
        if (spelling && spelling->size() == 1 && !is_break(spelling->front()))
            ascii_[byte] = spelling->front();
    }
}

void Packer::add(std::string_view written, std::int32_t score) {
    std::size_t length = 0;
    if (spelt_.size() < written.size()) spelt_.resize(written.size());
    char* const quick = spelt_.data();
    while (length < written.size() && (quick[length] = ascii_[u8(written[length])])) length++;
    std::string_view letters(quick, length);
    if (length < written.size()) {
        letters = take_breaks(spell(written));
        length = count_characters(letters);
    }
    if (lines_.size() <= length) lines_.resize(length + 1);
    SameLength& lines = lines_[length];
    lines.text += letters;
    lines.ends.push_back(u32(lines.text.size()));
    if (scored_) lines.scores.push_back(score);
    else lines.written.push_back(written);
}

std::string_view Packer::spell(std::string_view written) {
    spelt_.clear();
    for (const char *at = written.data(), *end = at + written.size(); at != end;) {
        const u32 character = next_character(at);
        if (character >= speller_.table.size() || !speller_.table[character])
            return spelt_ = speller_.spell(written);
        for (char byte : *speller_.table[character]) spelt_ += byte;
    }
    return spelt_;
}

// Returns the letters alone, and notes the enumeration if they are several words.
std::string_view Packer::take_breaks(std::string_view spelt) {
    if (std::none_of(spelt.begin(), spelt.end(), is_break)) return spelt;
    letters_.clear();
    enumeration_.clear();
    std::size_t words = 0;
    for (auto at = spelt.begin();; words++) {
        const auto start = std::find_if_not(at, spelt.end(), is_break);
        if (start == spelt.end()) break;
        if (words) enumeration_ += start - at == 1 && *at == '-' ? '-' : ',';
        at = std::find_if(start, spelt.end(), is_break);
        const std::string_view word(&*start, std::size_t(at - start));
        letters_ += word;
        enumeration_ += std::to_string(count_characters(word));
    }
    if (words > 1) {
        auto may_stand_in = [](char byte) { return u8(byte) >= FIRST_STAND_IN_BYTE; };
        const bool clustered = std::any_of(letters_.begin(), letters_.end(), may_stand_in);
        const std::string& text = clustered ? spelt_ = speller_.text_of(letters_) : letters_;
        const char* first = text.data();
        std::string& lines = phrases[u64(count_characters(text)) << 32 | next_character(first)];
        if (lines.empty()) lines += '\n';
        ((lines += text) += ' ').append(enumeration_) += '\n';
    }
    return letters_;
}

Group Packer::take(std::size_t length) {
    const SameLength lines = std::move(lines_[length]);
    auto word = [&](u32 line) {
        const u32 start = line ? lines.ends[line - 1] : 0;
        return std::string_view(lines.text.data() + start, lines.ends[line] - start);
    };
    Group group;
    group.text.reserve(lines.text.size());
    std::vector<u32> first_lines;  // of each distinct word
    first_lines.reserve(lines.ends.size());
    group.scores.reserve(lines.ends.size());
    group.copies.reserve(lines.ends.size());
    std::vector<Slot> table(std::size_t{4} << highest_bit(u32(lines.ends.size()) | 1), Slot{0, 0});
    std::vector<u64> hashes(lines.ends.size() + LOOK_AHEAD);
    for (u32 line = 0; line < lines.ends.size(); line++)
        hashes[line] = hash_bytes(word(line).data(), word(line).size());
    std::unordered_map<std::string_view, u32> spellings;  // of the words that come again
    for (u32 line = 0; line < lines.ends.size(); line++) {
        const std::string_view letters = word(line);
        const std::int32_t score = scored_ ? lines.scores[line] : NO_SCORE;
#ifdef __GNUC__
        __builtin_prefetch(&table[hashes[line + LOOK_AHEAD] & (table.size() - 1)]);
#endif
        const u8 tag = u8(hashes[line] >> 56 | 1);
        std::size_t at = std::size_t(hashes[line]);
        while (table[at &= table.size() - 1].tag &&
               (table[at].tag != tag || word(first_lines[table[at].number]) != letters))
            at++;
        const u32 number = table[at].number;
        if (!table[at].tag) {
            table[at] = {u32(first_lines.size()), tag};
            first_lines.push_back(line);
            group.text += letters;
            group.scores.push_back(score == NO_SCORE ? default_score_ : score);
            group.copies.push_back(1);
        } else if (score != NO_SCORE) {
            group.scores[number] = score;
        } else if (!scored_) {
            spellings.emplace(lines.written[first_lines[number]], 1);
            const u32 copies =
                std::min<u32>(++spellings[lines.written[line]], std::numeric_limits<u16>::max());
            group.copies[number] = std::max(group.copies[number], u16(copies));
        }
    }
    return group;
}

}  // namespace cwkit::words
