#include "board.hpp"

#include "simd.hpp"

namespace cwkit::fill {

Board::Board(const Model& model)
    : model_(model),
      propagate_(chosen_propagator()),
      status_(model.slots.size()),
      placed_(model.problem),
      queue_(model.slots.size() + 1) {
    for (const Model::Slot& slot : model.slots) {
        const Lexicon& lexicon = *slot.lexicon;
        bool is_list = lexicon.blocks == 0;
        const u64* data = is_list ? lexicon.words.data() : lexicon.everything();
        domains_.push_back({data, lexicon.size, is_list});
        allowed_.insert(allowed_.end(), lexicon.present.begin(), lexicon.present.end());
    }
    allowed_.resize(allowed_.size() + CHUNK);
    for (const Model::ScarceGroup& group : model.scarce_groups)
        matchings_.emplace_back(model, group);
    group_changed_.resize(matchings_.size());
    begin_epoch();
    viable_ = set_up();
}

bool Board::set_up() {
    for (const Group& group : model_.problem.groups)
        if (group.copy_count < group.slot_count) return false;
    for (const Model::Cell& cell : model_.cells) {
        if (cell[1].slot == NONE) continue;
        LetterSet common = letters(cell[0]) & letters(cell[1]);
        if (!common) return false;
        for (Place place : cell)
            if (letters(place) != common) narrow(place, common);
    }
    for (auto [square, symbol] : model_.problem.givens)
        if (!fix_square(square, symbol)) return false;
    for (u32 slot = 0; slot < domains_.size(); slot++) enqueue(slot);
    return propagate();
}

bool Board::check_matchings() {
    for (bool again = true; std::exchange(again, false);) {
        for (u32 matching = 0; matching < matchings_.size(); matching++) {
            if (!std::exchange(group_changed_[matching], false)) continue;
            if (u32 slot = matchings_[matching].check(*this); slot != NONE) {
                failed_slot_ = slot;
                return false;
            }
            again |= queued_ > 0;
            if (!propagate_(*this)) return false;
        }
    }
    return true;
}

void Board::read(Fill& fill) const {
    fill.resize(model_.cells.size());
    for (u32 cell = 0; cell < fill.size(); cell++) fill[cell] = u8(lowest_bit(letters(cell)));
}

void Board::count_letters(Place place, LetterCounts& counts) {
    if (place.slot == NONE) return counts.fill(1);
    const Model::Slot& slot = model_.slots[place.slot];
    const Domain& domain = domains_[place.slot];
    const u32 position = place.index - slot.first;
    if (!domain.is_list) {
        const LetterWeights& shares = slot.lexicon->shares[position];
        for (u32 letter = 0; letter < LETTERS; letter++)
            counts[letter] = 1 + u32(int(shares[letter] * float(domain.size)));
        return;
    }
    counts.fill(0);
    const std::size_t step = slot.chunks * CHUNK;
    const u8* letter = letters_of(domain.data) + position;
    for (u32 left = domain.size; left--; letter += step) counts[*letter]++;
    charge(20 + domain.size);
}

void Board::begin_epoch() {
    epoch_++;
    queued_ = 0;
    if (std::size_t need = saved_slot_count_ + domains_.size() + 1; saved_slots_.size() < need)
        saved_slots_.resize(need + need / 2);
    if (std::size_t need = saved_chunk_count_ * CHUNK + 2 * allowed_.size();
        saved_letters_.size() < need)
        saved_letters_.resize(need + need / 2);
}

Board::Mark Board::mark() {
    begin_epoch();
    return {arena_.mark(), saved_slot_count_, saved_chunk_count_, placed_.mark()};
}

void Board::undo(const Mark& mark) {
    const LetterSet* letters = saved_letters_.data() + saved_chunk_count_ * CHUNK;
    for (std::size_t at = saved_slot_count_; at-- > mark.slots;) {
        const SavedSlot& saved = saved_slots_[at];
        const Model::Slot& shape = model_.slots[saved.slot];
        domains_[saved.slot] = saved.domain;
        for (u32 chunk = shape.chunks; chunk--;)
            std::memcpy(&allowed_[shape.first + CHUNK * chunk], letters -= CHUNK,
                        CHUNK * sizeof(LetterSet));
    }
    saved_slot_count_ = mark.slots;
    saved_chunk_count_ = mark.chunks;
    arena_.release(mark.arena);
    placed_.undo(mark.placed);
    begin_epoch();
}

bool Board::limit(Place place, LetterSet wanted) {
    LetterSet before = letters(place), after = before & wanted;
    if (after == 0) failed_slot_ = place.slot;
    if (after == 0 || after == before) return after != 0;
    narrow(place, after);
    if (Place other = model_.crossings[place.index]; other.slot != NONE) narrow(other, after);
    return true;
}

bool Board::fix_square(u32 square, Symbol symbol) {
    const Alphabet& alphabet = model_.problem.alphabet;
    if (!alphabet.has(symbol)) return false;
    for (u32 digit = 0; digit < alphabet.digits(); digit++)
        if (!limit(square * alphabet.digits() + digit, only(alphabet.spell(symbol)[digit])))
            return false;
    return true;
}

void Board::replace_words(u32 slot, const u64* words, u32 size) {
    save(slot);
    domains_[slot] = {words, size, true};
    enqueue(slot);
}

}  // namespace cwkit::fill
