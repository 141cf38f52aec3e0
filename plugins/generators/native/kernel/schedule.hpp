// The score that the annealer raises and the moves that it makes, and how they change over a
// cooling schedule.
#pragma once

#include <cstdint>

#include "words.hpp"

namespace cwkit::layout {

struct Parameters {
    int temperature = 1;   // a move that loses this much is kept half the time
    int word_value = 0;    // per placed word
    int length_value = 0;  // and this much more if it is of average length; in proportion if not
    int crossing_value = 0;
    int open_value = 0;        // per cell that could still take a letter; rewards compactness
    int piece_cost = 0;        // per piece beyond `pieces`
    int waiting_bonus = 0;     // how fast a word gains in value while it waits
    int waiting_priority = 0;  // added to its value when the words to place are ordered
    int patch_side = 1;        // of the largest rectangle that a move clears
    int contact_cost = 0;      // per cell at which pieces touch
    int pieces = 1;
    bool new_pieces = false;  // whether a word may be placed without crossing another
    int home_value = 0;       // per word at home; if this is 0, such words never move
};

struct Schedule {
    Parameters at(std::int64_t done, std::int64_t whole) const;

    Parameters first;
    Parameters last;
};

// For getting all words into a tight box, in this many pieces.
Schedule packing(const Words& words, bool barred, int pieces);
// For getting them into it in any way at all.
Schedule loose_packing(const Words& words, bool barred);
// For making fewer pieces of words that all fit.
Schedule joining(const Words& words, bool barred);
// For making fewer pieces while few words leave their homes.
Schedule keeping(const Words& words, bool barred);
// For adding crossings to a finished layout.
Schedule adding_crossings(const Words& words, bool barred, int pieces);

}  // namespace cwkit::layout
