#pragma once

#include <vector>

#include "model.hpp"

namespace cwkit::fill {

class Board;

// Propagates the all-different constraint on a group with hardly more words than slots, such as a
// wall matrix's own words. It matches slots to words, no word more often than it has copies, and
// removes from each slot the words that it has in no such matching (Regin's method).
class WordMatching {
public:
    WordMatching(const Model& model, const Model::ScarceGroup& group);

    // Returns a slot that can get no word, or NONE. It may queue slots for revision.
    u32 check(Board& board);

private:
    bool list_options(Board& board);
    bool match(u32 slot);
    void find_cycles();
    void prune(Board& board, u32 slot);

    const Model::ScarceGroup& scarce_;
    const Group& group_;
    std::vector<u32> copies_;  // by word

    // Slots are numbered within the group here.
    std::vector<std::vector<u32>> options_;  // by slot: its words, in the order of its list
    std::vector<u32> matched_;               // by slot: a word or NONE; the last check's is a start
    std::vector<std::vector<u32>> slots_of_;  // by word: the slots matched to it
    std::vector<std::vector<u32>> edges_;
    std::vector<u32> components_;  // by word
};

}  // namespace cwkit::fill
