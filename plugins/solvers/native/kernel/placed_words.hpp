#pragma once

#include <vector>

#include "problem.hpp"

namespace cwkit::fill {

// The words placed so far. It keeps the two rules that span the grid: a word's copies, and the
// longest run of letters that two words may share. Entries are undone in the order of a stack.
class PlacedWords {
public:
    explicit PlacedWords(const Problem& problem);

    // Records a slot's word, whose letters must stay where they are. False if it breaks a rule.
    bool place(u32 slot, const u8* word);
    // Whether the word is placed so often that it cannot be placed again.
    bool is_used_up(const Group& group, const u8* word) const;

    std::size_t mark() const { return entries_.size(); }
    void undo(std::size_t mark) {
        for (; entries_.size() > mark; entries_.pop_back())
            heads_[entries_.back().bucket] = entries_.back().next;
    }

private:
    // A word, or a run one letter too long to share. No word that long needs an entry itself.
    struct Entry {
        const u8* letters;
        u32 width, slot, bucket, next;
        u32 earlier;  // the entries with the same letters
    };

    u32 bucket_of(const u8* letters, u32 width) const {
        return u32(hash_bytes(letters, width) & (heads_.size() - 1));
    }
    u32 count(u32 bucket, const u8* letters, u32 width, u32 except_slot) const;

    const Problem& problem_;
    u64 run_width_;
    std::vector<u32> heads_;
    std::vector<Entry> entries_;
};

}  // namespace cwkit::fill
