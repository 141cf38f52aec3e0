// The first half of a move: lifting words, so that those left are still a legal crossword.
#pragma once

#include <vector>

#include "board.hpp"

namespace cwkit::layout {

class Ruin {
public:
    // Everything done to the board is added to `changes`.
    Ruin(Board& board, Random& random, std::vector<Change>& changes)
        : board_(board), random_(random), changes_(changes) {}

    // Lifts the words that enter a random rectangle of at most this side, and says where that was.
    Window clear_patch(int side);
    // Puts an unplaced word somewhere, lifts whatever is in its way, and says where that was.
    Window force_in(int word);
    // Lifts the small groups of words that the lifting so far has cut off, which hardly ever
    // rejoin.
    void lift_strays();
    // Between blocks, a word that leaves these cells can leave two of its crossers side by side,
    // spelling nothing. Lifts one of each such pair.
    void part_crossers(Place place, int length);

private:
    void lift(int word);
    void lift_if_stray(int word, int most_words);
    Place promising_place(const Word& word);

    Board& board_;
    Random& random_;
    std::vector<Change>& changes_;
    int forced_ = -1;
};

}  // namespace cwkit::layout
