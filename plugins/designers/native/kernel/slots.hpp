#pragma once

#include "lexicon.hpp"
#include "problem.hpp"

namespace cwkit::design {

// The words that fit each run of an outline's cells, looked up when it first becomes a slot.
class Slots {
public:
    struct Slot {
        const Matches* matches = nullptr;
        u32 empty = 0;        // the cells without a letter, as a mask of the line
        bool is_own = false;  // the outline has it, and it needs no listed word
    };

    Slots(Size size, const Outline& outline, Lexicon& lexicon)
        : size_(size), outline_(outline), lexicon_(lexicon), slots_(2 * SIDE * SIDE * SIDE) {}

    const Slot& at(Place first, int length) {
        Slot& slot =
            slots_[((first.direction * SIDE + first.line) * SIDE + first.position) * SIDE + length];
        if (!slot.matches) slot = look_up(first, length);
        return slot;
    }

private:
    static constexpr int SIDE = LONGEST_SIDE + 1;

    Slot look_up(Place first, int length) {
        Slot slot;
        std::u32string letters;
        for (int step = 0; step < length; step++) {
            const Place place = first.moved(0, step);
            const std::u32string& given =
                outline_.letters[place.row() * size_.width + place.column()];
            if (given.empty()) slot.empty |= u32{1} << place.position;
            letters += given.empty() ? std::u32string{ANY_LETTER} : given;
        }
        slot.matches = &lexicon_.matches(letters);
        slot.is_own = outline_.own_slots[first.direction][first.line] >> first.position & 1;
        return slot;
    }

    Size size_;
    const Outline& outline_;
    Lexicon& lexicon_;
    std::vector<Slot> slots_;
};

}  // namespace cwkit::design
