#include "alphabet.hpp"

#include <algorithm>

namespace cwkit::fill {
namespace {

// Ranks run through a digit's letters up and down in turn. So the symbols that share a first digit
// are about equally common in sum, and of Russian's 33 only the rarest two need the second digit.
u32 mirrored(u32 letter, u32 round) { return round % 2 ? LETTERS - 1 - letter : letter; }

}  // namespace

Alphabet::Alphabet(const std::vector<u32>& uses) : ranks_(uses.size(), NONE) {
    for (Symbol symbol = 0; symbol < uses.size(); symbol++)
        if (uses[symbol]) symbols_.push_back(symbol);
    std::stable_sort(symbols_.begin(), symbols_.end(),
                     [&](Symbol a, Symbol b) { return uses[a] > uses[b]; });
    for (std::size_t room = LETTERS; room < symbols_.size(); room *= LETTERS) digits_++;
    spellings_.resize(symbols_.size());
    for (u32 rank = 0; rank < symbols_.size(); rank++) {
        ranks_[symbols_[rank]] = rank;
        for (u32 digit = 0, rest = rank; digit < digits_; digit++, rest /= LETTERS)
            spellings_[rank][digit] = u8(mirrored(rest % LETTERS, rest / LETTERS));
    }
}

std::optional<Symbol> Alphabet::read(const u8* spelling) const {
    u32 rank = 0;
    for (u32 digit = digits_; digit--;) rank = rank * LETTERS + mirrored(spelling[digit], rank);
    if (rank >= symbols_.size()) return {};
    return symbols_[rank];
}

}  // namespace cwkit::fill
