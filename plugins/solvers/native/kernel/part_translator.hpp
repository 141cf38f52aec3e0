#pragma once

#include <map>
#include <string>

#include "search.hpp"

namespace cwkit::fill {

struct Part {
    std::vector<std::pair<u32, Symbol>> fixed;             // squares, with their symbols
    std::vector<std::pair<u32, std::u32string>> excluded;  // squares, with symbols they lack
    double share = 1;
};

// Translates between a part, which is stated in squares and symbols, and a board.
class PartTranslator {
public:
    // Throws std::invalid_argument if the part names a square that does not exist.
    PartTranslator(const Part& part, Board& board);

    bool is_whole() const { return part_.fixed.empty() && excluded_.empty(); }

    // Narrows the board to the part. False if that shows that it has no fill.
    bool enter();
    // Whether all the board's fills are then in the part. Not every set of symbols can be told
    // digit by digit, so if not, each fill must be checked.
    bool is_exact() const { return digits_ == 1 || excluded_.empty(); }
    bool holds_fill() const;

    // One part for each branch with untried letters, the deepest last. It undoes the board.
    std::vector<Part> remaining_parts(const Search& search);

private:
    bool excludes(u32 square, Symbol symbol) const;
    std::optional<Symbol> fixed_symbol(u32 square) const;
    bool describe(u32 square, Part& part) const;

    const Part& part_;
    Board& board_;
    const Alphabet& alphabet_;
    const u32 digits_;
    std::map<u32, std::u32string> excluded_;  // sorted
};

}  // namespace cwkit::fill
