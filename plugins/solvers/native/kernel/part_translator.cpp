#include "part_translator.hpp"

namespace cwkit::fill {

PartTranslator::PartTranslator(const Part& part, Board& board)
    : part_(part),
      board_(board),
      alphabet_(board.model().problem.alphabet),
      digits_(alphabet_.digits()) {
    const Problem& problem = board.model().problem;
    for (const auto& fixed : part.fixed) problem.check_square(fixed.first);
    for (const auto& [square, symbols] : part.excluded) {
        problem.check_square(square);
        excluded_[square] += symbols;
    }
    for (auto& [square, symbols] : excluded_) std::sort(symbols.begin(), symbols.end());
}

bool PartTranslator::enter() {
    for (auto [square, symbol] : part_.fixed)
        if (!board_.fix_square(square, symbol)) return false;
    for (const auto& excluded : excluded_) {
        const u32 square = excluded.first;
        LetterSet letters[Alphabet::MOST_DIGITS] = {};
        for (Symbol symbol : alphabet_.symbols())
            for (u32 digit = 0; digit < digits_ && !excludes(square, symbol); digit++)
                letters[digit] |= only(alphabet_.spell(symbol)[digit]);
        for (u32 digit = 0; digit < digits_; digit++)
            if (!board_.limit(square * digits_ + digit, letters[digit])) return false;
    }
    return board_.propagate();
}

bool PartTranslator::holds_fill() const {
    return is_exact() ||
           std::none_of(excluded_.begin(), excluded_.end(), [&](const auto& excluded) {
               return excludes(excluded.first, *fixed_symbol(excluded.first));
           });
}

std::vector<Part> PartTranslator::remaining_parts(const Search& search) {
    std::vector<double> shares{part_.share};
    std::vector<u32> squares;  // those to describe, in the order in which they came to matter
    std::vector<std::size_t> square_counts;
    std::vector<bool> listed(board_.model().problem.square_count);
    auto list = [&](u32 square) {
        if (!listed[square]) squares.push_back(square);
        listed[square] = true;
    };
    for (const auto& fixed : part_.fixed) list(fixed.first);
    for (const auto& excluded : excluded_) list(excluded.first);
    for (const Search::Frame& frame : search) {
        list(frame.branch.cell / digits_);
        square_counts.push_back(squares.size());
        if (&frame + 1 != search.end())
            shares.push_back(shares.back() * frame.share(only(frame.letter)));
    }
    std::vector<Part> parts;
    for (std::size_t depth = square_counts.size(); depth--;) {
        const Search::Frame& frame = search.begin()[depth];
        if (!frame.branch.untried) continue;
        board_.undo(frame.mark);
        board_.limit(frame.branch.cell, frame.branch.untried);
        Part part;
        part.share = shares[depth] * frame.share(frame.branch.untried);
        if (std::all_of(squares.data(), squares.data() + square_counts[depth],
                        [&](u32 square) { return describe(square, part); }))
            parts.push_back(std::move(part));
    }
    std::reverse(parts.begin(), parts.end());
    return parts;
}

bool PartTranslator::excludes(u32 square, Symbol symbol) const {
    auto found = excluded_.find(square);
    return found != excluded_.end() &&
           std::binary_search(found->second.begin(), found->second.end(), symbol);
}

// Nothing if the square is open, or its digits spell no symbol.
std::optional<Symbol> PartTranslator::fixed_symbol(u32 square) const {
    Alphabet::Spelling spelling;
    for (u32 digit = 0; digit < digits_; digit++) {
        LetterSet letters = board_.letters(square * digits_ + digit);
        if (!is_single(letters)) return {};
        spelling[digit] = u8(lowest_bit(letters));
    }
    return alphabet_.read(spelling.data());
}

// Adds to `part` what the board and this part allow in a square. False if that is nothing.
bool PartTranslator::describe(u32 square, Part& part) const {
    if (std::optional<Symbol> symbol = fixed_symbol(square)) {
        part.fixed.emplace_back(square, *symbol);
        return !excludes(square, *symbol);
    }
    std::u32string allowed, barred;
    for (Symbol symbol : alphabet_.symbols()) {
        bool fits = !excludes(square, symbol);
        for (u32 digit = 0; digit < digits_; digit++)
            fits &= (board_.letters(square * digits_ + digit) &
                     only(alphabet_.spell(symbol)[digit])) != 0;
        (fits ? allowed : barred).push_back(symbol);
    }
    if (allowed.size() == 1) part.fixed.emplace_back(square, allowed[0]);
    else if (!barred.empty()) part.excluded.emplace_back(square, std::move(barred));
    return !allowed.empty();
}

}  // namespace cwkit::fill
