// The first half of a move: removing words, so that those left are still a legal crossword.
#pragma once

#include <vector>

#include "board.hpp"

namespace cwkit::layout {

class Ruin {
public:
    // Everything done to the board is added to `changes`.
    Ruin(Board& board, Random& random, std::vector<Change>& changes)
        : board_(board), random_(random), changes_(changes) {}

    // Removes the words that enter a random rectangle of at most this side, and says where that
    // was.
    Window clear_patch(int side);
    // Puts an unplaced word somewhere, removes whatever is in its way, and says where that was.
    Window force_in(int word);
    // Removes the small groups of words that the move so far has cut off, which hardly ever
    // rejoin.
    void remove_fragments();
    // Between blocks, a word that leaves these cells can leave two of its crossers side by side,
    // spelling nothing. Removes one of each such pair.
    void separate_crossers(Place place, int length);

private:
    void remove(int word);
    void remove_if_fragment(int word, int most_words);
    Place best_random_place(const Word& word);

    Board& board_;
    Random& random_;
    std::vector<Change>& changes_;
    int forced_ = -1;
};

}  // namespace cwkit::layout
