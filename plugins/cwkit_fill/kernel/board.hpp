#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "arena.hpp"
#include "ledger.hpp"
#include "model.hpp"
#include "tune.hpp"

namespace cwkit::fill {

// The words that a slot may still take: a bitset over its lexicon while they are many, then a
// packed list. Neither changes in place, so a copy of this record is a snapshot. Revision is
// lazy: a domain may hold words that its cells no longer allow, but not once they are all fixed.
struct Domain {
    const u64* data;
    u32 size;
    float expected;  // an estimate of the size after the next revision
    u32 narrowed;    // in a bitset, the positions whose letters are not yet applied
    bool is_list;
};

// One thread's state of the grid: each cell's letters and each slot's words, with undo.
// After a call that returns false, the only thing to do is `undo`.
class Board {
public:
    struct Mark {
        Arena::Mark arena;
        std::size_t slots, chunks, ledger;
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

    Mark mark();
    void undo(const Mark& mark);

    // Each of these must be followed by `propagate`.
    bool limit(Place place, LetterSet letters);
    bool limit(u32 cell, LetterSet letters) { return limit(model_.cells[cell][0], letters); }
    bool fix_square(u32 square, Symbol symbol);
    // Swaps a slot's words for a list of those that matter, which must outlive the change.
    void replace_words(u32 slot, const u64* words, u32 size);

    // Revises slots until none is worth it. False if one is left without a word.
    bool propagate() { return propagate_(*this); }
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
        u32 next_queued = NONE;
    };

    bool set_up();
    void begin_epoch();
    void save(u32 slot);
    void enqueue(u32 slot);
    u32 dequeue();
    void narrow(Place place, LetterSet letters);

    const Model& model_;
    bool (*propagate_)(Board&);
    std::vector<Domain> domains_;
    std::vector<LetterSet> allowed_;  // by position; a cell's two places always agree
    std::vector<Status> status_;
    Arena arena_;
    Ledger ledger_;

    // The trail. `begin_epoch` makes room in it for every slot.
    std::vector<SavedSlot> saved_slots_;
    std::vector<LetterSet> saved_letters_;
    std::size_t saved_slot_count_ = 0, saved_chunk_count_ = 0;
    u64 epoch_ = 0;

    // The slots that wait for revision, in buckets by the logarithm of their size.
    std::array<u32, 32> queue_heads_{};
    u32 filled_buckets_ = 0;

    u32 failed_slot_ = 0;
    u64 work_ = 0;
    bool viable_;
};

inline void Board::save(u32 slot) {
    if (std::exchange(status_[slot].saved_in, epoch_) == epoch_) return;
    saved_slots_[saved_slot_count_++] = {domains_[slot], slot};
    const Model::Slot& shape = model_.slots[slot];
    for (u32 chunk = 0; chunk < shape.chunks; chunk++)
        std::memcpy(&saved_letters_[CHUNK * saved_chunk_count_++],
                    &allowed_[shape.first + CHUNK * chunk], CHUNK * sizeof(LetterSet));
}

// Small domains go first: they are the cheapest to revise and the likeliest to fail.
inline void Board::enqueue(u32 slot) {
    Status& status = status_[slot];
    if (std::exchange(status.queued_in, epoch_) == epoch_) return;
    u32 bucket = highest_bit(domains_[slot].size | 1);
    status.next_queued = filled_buckets_ >> bucket & 1 ? queue_heads_[bucket] : NONE;
    queue_heads_[bucket] = slot;
    filled_buckets_ |= u32{1} << bucket;
}

inline u32 Board::dequeue() {
    u32 bucket = lowest_bit(filled_buckets_), slot = queue_heads_[bucket];
    Status& status = status_[slot];
    queue_heads_[bucket] = status.next_queued;
    filled_buckets_ ^= u32(status.next_queued == NONE) << bucket;
    status.queued_in = 0;
    return slot;
}

inline void Board::narrow(Place place, LetterSet letters) {
    save(place.slot);
    Domain& domain = domains_[place.slot];
    LetterSet before = std::exchange(allowed_[place.index], letters);
    domain.expected *= model_.frequency(letters) / model_.frequency(before);
    domain.narrowed |= u32{1} << (place.index - model_.slots[place.slot].first) % 32;
    float size = float(domain.size);
    bool worth_it = domain.is_list ? domain.size <= T(0, 16) || domain.expected < T(1, 0.6f) * size : domain.expected < T(2, 0.3f) * size;
    if (worth_it || is_single(letters)) enqueue(place.slot);
}

}  // namespace cwkit::fill
