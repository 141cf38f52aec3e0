#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "integers.hpp"

namespace cwkit::design {

// Letters are told apart by class. In a larger alphabet some share one, which blurs the estimate.
constexpr u32 CLASSES = 32;
constexpr int WHOLE_SHARE = 1 << 14;
using Shares = std::array<std::int16_t, CLASSES>;

constexpr char32_t ANY_LETTER = 0;

// What is known of the words that fit a slot. Good words weigh 1, and poor ones less.
struct Matches {
    bool any = false;
    float log_weight = 0;        // of them all, in bits
    std::vector<Shares> shares;  // for each open position: each letter's share of the weight
};

// A word list that tells how many good words fit some letters.
class Lexicon {
public:
    // `text` has the words end to end.
    void add(u32 length, std::u32string_view text, std::vector<float> weights);
    // The result lasts until `trim` is called.
    const Matches& matches(const std::u32string& letters);
    // Forgets the results if they take up much memory.
    void trim();

private:
    struct Group {
        std::vector<u8> letters;
        std::vector<float> weights;
        std::vector<std::vector<u64>> having;  // by position and class: a bit for each word
    };

    u8 class_of(char32_t letter);
    Matches count(const std::u32string& letters);

    std::vector<u8> classes_;  // by character; CLASSES for one that has not been seen
    u32 letter_count_ = 0;
    std::unordered_map<std::size_t, Group> groups_;
    std::unordered_map<std::u32string, Matches> known_;
    std::size_t known_bytes_ = 0;
};

}  // namespace cwkit::design
