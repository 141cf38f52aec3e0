#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bits.hpp"

namespace cwkit::fill {

// A symbol is a code point: what the user sees in one square of the grid.
using Symbol = char32_t;
constexpr Symbol SYMBOL_LIMIT = 0x110000;

// Spells each symbol as a fixed number of letters, its digits. Up to 32 symbols need one digit,
// 1,024 need two, and so on. A square is then that many cells, and one search serves every script.
class Alphabet {
public:
    static constexpr u32 MOST_DIGITS = 5;
    using Spelling = std::array<u8, MOST_DIGITS>;

    Alphabet() = default;
    // `uses` says how often each code point occurs in the words.
    explicit Alphabet(const std::vector<u32>& uses);

    u32 digits() const { return digits_; }
    const std::vector<Symbol>& symbols() const { return symbols_; }
    bool has(Symbol symbol) const { return symbol < ranks_.size() && ranks_[symbol] != NONE; }
    const Spelling& spell(Symbol symbol) const { return spellings_[ranks_[symbol]]; }
    // Nothing if no symbol is spelt so.
    std::optional<Symbol> read(const u8* spelling) const;

private:
    u32 digits_ = 1;
    std::vector<Symbol> symbols_;      // by rank, the commonest first
    std::vector<Spelling> spellings_;  // by rank
    std::vector<u32> ranks_;           // by code point
};

}  // namespace cwkit::fill
