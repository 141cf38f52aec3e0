// The first half of a move: removing words, so that those left are still a legal crossword.
#pragma once

#include <cstdint>
#include <vector>

#include "board.hpp"

namespace cwkit::layout {

class Ruin {
public:
    // Everything done to the board is added to `changes`.
    Ruin(Board& board, Random& random, std::vector<Change>& changes);

    // Begins a move. Pinned words, and with `hold` all that are at home, are removed only where
    // nothing else keeps the board legal.
    void begin(bool hold);
    // Removes the words that enter a random rectangle of at most this side, and says where that
    // was.
    Window clear_patch(int side);
    // Puts an unplaced word where it nearly fits, or else anywhere. Removes whatever is in its
    // way, and says where that was.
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
    void clear_cells(Place place, int length);
    Window clear_and_put(int word, Place place);
    void remove(int word);
    void remove_if_fragment(int word, int most_words, std::int64_t first_search);
    Place random_place(int word);

    Board& board_;
    Random& random_;
    std::vector<Change>& changes_;
    bool hold_ = true;
    int forced_ = -1;

    // The searches for fragments are numbered, so that their marks need no clearing.
    std::int64_t searches_ = 0;
    std::vector<std::int64_t> reached_by_;  // per word
    std::vector<int> group_;
};

}  // namespace cwkit::layout
