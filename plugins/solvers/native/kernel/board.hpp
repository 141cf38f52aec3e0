#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "arena.hpp"
#include "model.hpp"
#include "placed_words.hpp"
#include "word_matching.hpp"

namespace cwkit::fill {

// The words that a slot may still take: a bitset over its lexicon while they are many, then a
// packed list. Neither changes in place, so a copy of this record is a snapshot. Revision is
// lazy: a domain may hold words that its cells no longer allow, but not once they are all fixed.
struct Domain {
    const u64* data;
    u32 size;
    float expected;      // an estimate of the size after the next revision
    float revise_below;  // a revision pays once `expected` is below this
    u32 narrowed;        // in a bitset, the positions whose letters are not yet applied
    bool is_list;

    Domain() = default;
    Domain(const u64* data, u32 size, bool is_list, u32 narrowed = 0)
        : data(data), size(size), expected(float(size)), narrowed(narrowed), is_list(is_list) {
        constexpr float LIST_SHARE = 0.8f, BITSET_SHARE = 0.5f, ALWAYS_CHEAP = 4;
        revise_below = is_list ? LIST_SHARE * expected + ALWAYS_CHEAP : BITSET_SHARE * expected;
    }
};

using LetterCounts = std::array<u32, LETTERS>;

// One thread's state of the grid: each cell's letters and each slot's words, with undo.
// After a call that returns false, the only valid call is `undo`.
class Board {
public:
    struct Mark {
        Arena::Mark arena;
        std::size_t slots, chunks, placed;
    };

    // Places the givens and propagates them.
    explicit Board(const Model& model);

    const Model& model() const { return model_; }
    // False if the givens alone rule out every fill; the board is then of no use.
    bool viable() const { return viable_; }

    LetterSet letters(Place place) const { return allowed_[place.index]; }
    LetterSet letters(u32 cell) const { return letters(model_.cells[cell][0]); }
    const Domain& domain(u32 slot) const { return domains_[slot]; }
    void read(Fill& fill) const;
    // How many of a slot's words have each letter at a place; in a bitset, by estimate.
    void count_letters(Place place, LetterCounts& counts);

    Mark mark();
    void undo(const Mark& mark);

    // Each of these must be followed by `propagate`.
    bool limit(Place place, LetterSet letters);
    bool limit(u32 cell, LetterSet letters) { return limit(model_.cells[cell][0], letters); }
    bool fix_square(u32 square, Symbol symbol);
    // Swaps a slot's words for a list of those that matter, which must outlive the change.
    void replace_words(u32 slot, const u64* words, u32 size);

    // Revises the queued slots until none is left. False if one is left without a word.
    bool propagate() { return propagate_(*this) && (matchings_.empty() || check_matchings()); }
    u32 failed_slot() const { return failed_slot_; }

    // Memory that lasts until the board is undone to a mark made before now.
    u64* allocate(std::size_t size) { return arena_.take(size); }

    // Effort is counted in units of about a nanosecond that are the same on every machine.
    u64 work() const { return work_; }
    void charge(u64 work) { work_ += work; }

private:
    template <typename Ops>
    friend class Propagator;

    struct SavedSlot {
        Domain domain;
        u32 slot;
    };

    // An epoch lasts from one mark or undo to the next. A slot is saved once in each.
    struct Status {
        u64 saved_in = 0;
        u64 queued_in = 0;
    };

    // Always copies two chunks, so that most slots need no loop; the arrays have one to spare.
    static void copy_chunks(const LetterSet* from, u32 chunks, LetterSet* to) {
        std::memcpy(to, from, 2 * CHUNK * sizeof(LetterSet));
        if (chunks > 2) std::memcpy(to, from, chunks * CHUNK * sizeof(LetterSet));
    }

    bool set_up();
    bool check_matchings();
    void begin_epoch();
    void save(u32 slot);
    void enqueue(u32 slot, bool wanted = true);
    u32 dequeue();
    void narrow(Place place, LetterSet letters);

    const Model& model_;
    bool (*propagate_)(Board&);
    std::vector<Domain> domains_;
    std::vector<LetterSet> allowed_;  // by position; a cell's two places always agree
    std::vector<Status> status_;
    Arena arena_;
    PlacedWords placed_;
    std::vector<WordMatching> matchings_;
    std::vector<u8> group_changed_;

    // The trail. `begin_epoch` makes room in it for every slot.
    std::vector<SavedSlot> saved_slots_;
    std::vector<LetterSet> saved_letters_;
    std::size_t saved_slot_count_ = 0, saved_chunk_count_ = 0;
    u64 epoch_ = 0;

    std::vector<u32> queue_;  // the slots that wait for revision
    u32 queued_ = 0;

    u32 failed_slot_ = 0;
    u64 work_ = 0;
    bool viable_;
};

// This and `enqueue` always write, and count the entry only if it is needed. That is faster than
// a branch that the processor cannot predict.
inline void Board::save(u32 slot) {
    const bool needed = std::exchange(status_[slot].saved_in, epoch_) != epoch_;
    const Model::Slot& shape = model_.slots[slot];
    saved_slots_[saved_slot_count_] = {domains_[slot], slot};
    copy_chunks(&allowed_[shape.first], shape.chunks, &saved_letters_[CHUNK * saved_chunk_count_]);
    saved_slot_count_ += needed;
    saved_chunk_count_ += needed * shape.chunks;
}

inline void Board::enqueue(u32 slot, bool wanted) {
    u64& queued_in = status_[slot].queued_in;
    queue_[queued_] = slot;
    queued_ += wanted & (queued_in != epoch_);
    queued_in = std::max(queued_in, epoch_ * wanted);
}

// The slot that expects the fewest words goes first: it is cheap to revise, and likely to fail.
inline u32 Board::dequeue() {
    constexpr u32 LOOKED_AT = 24;
    u64 least = ~u64{0};
    for (u32 at = queued_ - std::min(queued_, LOOKED_AT); at < queued_; at++) {
        u32 key;  // positive floats are ordered as their bits are
        std::memcpy(&key, &domains_[queue_[at]].expected, sizeof key);
        least = std::min(least, u64{key} << 32 | at);
    }
    const u32 slot = std::exchange(queue_[u32(least)], queue_[queued_ - 1]);
    queued_--;
    status_[slot].queued_in = 0;
    return slot;
}

inline void Board::narrow(Place place, LetterSet letters) {
    save(place.slot);
    Domain& domain = domains_[place.slot];
    LetterSet before = std::exchange(allowed_[place.index], letters);
    domain.expected *= model_.frequency(letters) / model_.frequency(before);
    domain.narrowed |= u32{1} << (place.index - model_.slots[place.slot].first) % 32;
    enqueue(place.slot, (domain.expected < domain.revise_below) | is_single(letters));
}

}  // namespace cwkit::fill
