// Arc consistency, written once and compiled for each set of vector operations.
#pragma once

#include "board.hpp"

namespace cwkit::fill {

// `Ops` supplies the inner loops; portable.hpp says what each does.
template <typename Ops>
class Propagator {
public:
    explicit Propagator(Board& board) : board_(board), model_(board.model_) {}

    bool run() {
        while (board_.queued_) {
            u32 slot = board_.dequeue();
            if (!revise(slot)) {
                board_.failed_slot_ = slot;
                return false;
            }
        }
        return true;
    }

private:
    static constexpr u64 WORK_PER_REVISION = 60, WORK_PER_LOOKUP = 8;
    // In a longer list, used-up words hardly matter.
    static constexpr u32 LONGEST_CHECKED_LIST = 32;
    // A cell with more letters rules out too few of a bitset's words to be worth the work.
    static constexpr u32 MOST_LETTERS_APPLIED = 12;

    bool revise(u32 slot) {
        const Model::Slot& shape = model_.slots[slot];
        Domain& domain = board_.domains_[slot];
        board_.save(slot);
        board_.work_ += WORK_PER_REVISION;
        if (!domain.is_list) {
            revise_bitset(shape, domain);
            if (!domain.is_list) return true;
        }
        if (shape.chunks == 1) return revise_list<1>(slot, shape, domain);
        if (shape.chunks == 2) return revise_list<2>(slot, shape, domain);
        return revise_list<0>(slot, shape, domain);
    }

    void revise_bitset(const Model::Slot& shape, Domain& domain) {
        const Lexicon& lexicon = *shape.lexicon;
        u64* bits = board_.arena_.room(lexicon.blocks);
        for (u32 position : Bits(domain.narrowed)) {
            LetterSet allowed = board_.allowed_[shape.first + position];
            if (count_bits(allowed) > MOST_LETTERS_APPLIED) continue;
            LetterSet barred = lexicon.present[position] & ~allowed;
            bool invert = count_bits(barred) < count_bits(allowed);
            const u64* sets[LETTERS];
            u32 count = 0;
            for (u32 letter : Bits(invert ? barred : allowed))
                sets[count++] = lexicon.having(position, letter);
            domain.size = Ops::intersect(domain.data, sets, count, invert, lexicon.blocks, bits);
            domain.data = bits;
            domain.narrowed ^= u32{1} << position;
            board_.work_ += lexicon.blocks * (count + 3) / 8;
        }
        if (domain.data == bits) board_.arena_.keep(lexicon.blocks);
        domain = {domain.data, domain.size, false, domain.narrowed};
        if (domain.size >= model_.longest_list) return;
        u64* words = board_.allocate(std::size_t(domain.size) * shape.chunks);
        Ops::gather(domain.data, lexicon.blocks, lexicon.words.data(), shape.chunks, words);
        board_.work_ += lexicon.blocks + 2 * domain.size;
        domain.data = words;
        domain.is_list = true;
    }

    // CHUNKS is the slot's chunks, or 0 for any number.
    template <u32 CHUNKS>
    bool revise_list(u32 slot, const Model::Slot& shape, Domain& domain) {
        const u32 chunks = CHUNKS ? CHUNKS : shape.chunks;
        LetterSet* allowed = &board_.allowed_[shape.first];
        u64* kept = board_.arena_.room(std::size_t(domain.size) * chunks);
        u32 size = Ops::template filter<CHUNKS>(domain.data, domain.size, chunks, allowed, kept);
        if (shape.many_slots && size > 1 && size <= LONGEST_CHECKED_LIST)
            size = remove_used_up(shape, kept, size);
        board_.work_ += u64{domain.size + size} * chunks / 2;
        if (size == 0) return false;
        const bool shrank = size < domain.size;
        board_.arena_.keep(std::size_t(size) * chunks * shrank);
        domain = {shrank ? kept : domain.data, size, true};
        if (size == 1 && !board_.placed_.place(slot, letters_of(domain.data))) return false;
        if (shape.scarce != NONE) board_.group_changed_[shape.scarce] = true;
        for (u32 chunk = 0; chunk < chunks; chunk++) {
            u32 first = shape.first + chunk * CHUNK;
            u32 shrunk = Ops::support(domain.data + chunk, size, chunks, &board_.allowed_[first]);
            for (u32 at : Bits(shrunk & model_.checked[first / CHUNK]))
                board_.narrow(model_.crossings[first + at], board_.allowed_[first + at]);
        }
        return true;
    }

    // Drops the words that other slots have used up.
    u32 remove_used_up(const Model::Slot& shape, u64* words, u32 size) {
        const Group& group = model_.problem.groups[shape.group];
        board_.work_ += WORK_PER_LOOKUP * size;
        u32 kept = 0;
        for (const u64* word = words; size--; word += shape.chunks)
            if (!board_.placed_.is_used_up(group, letters_of(word)))
                std::memmove(words + kept++ * shape.chunks, word, shape.chunks * CHUNK);
        return kept;
    }

    Board& board_;
    const Model& model_;
};

}  // namespace cwkit::fill
