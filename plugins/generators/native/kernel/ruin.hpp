// The first half of a move: removing words, so that those left are still a legal crossword.
#pragma once

#include <vector>

#include "board.hpp"

namespace cwkit::layout {

class Ruin {
public:
    // Everything done to the board is added to `changes`. Pinned words, and with `hold` all that
    // are at home, are removed only where nothing else keeps the board legal.
    Ruin(Board& board, Random& random, std::vector<Change>& changes, bool hold)
        : board_(board), random_(random), changes_(changes), hold_(hold) {}

    // Removes the words that enter a random rectangle of at most this side, and says where that
    // was.
    Window clear_patch(int side);
    // Puts an unplaced word somewhere, removes whatever is in its way, and says where that was.
    Window force_in(int word);
    // The same for any word and its home, which must be in the box.
    Window send_home(int word);
    // Removes the small groups of words that the move so far has cut off, which hardly ever
    // rejoin.
    void remove_fragments();
    // Between blocks, a word that leaves these cells can leave two of its crossers side by side,
    // spelling nothing. Removes one of each such pair.
    void separate_crossers(Place place, int length);

private:
    bool stays(int word) const {
        return board_.at_home(word) && (hold_ || board_.words()[word].pinned);
    }
    Window clear_and_put(int word, Place place);
    void remove(int word);
    void remove_if_fragment(int word, int most_words);
    Place best_random_place(const Word& word);

    Board& board_;
    Random& random_;
    std::vector<Change>& changes_;
    bool hold_;
    int forced_ = -1;
};

}  // namespace cwkit::layout
