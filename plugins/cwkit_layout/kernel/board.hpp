// A box with words in it, kept as bit planes so that all places for a word are tested at once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bits.hpp"
#include "geometry.hpp"
#include "random.hpp"
#include "words.hpp"

namespace layout {

// The board as words of one direction see it. The cell at `position` on `line` is bit
// position * stride + line of each plane, and the stride is whole bytes: so the step to a
// word's next letter is a step of a pointer, for all lines together and for any size of box.
struct Frame {
    enum Plane {
        kInside,   // in the box
        kAlong,    // covered by a word of this direction
        kAthwart,  // covered by a word of the other direction
        kOpen,     // a new letter may be written here; derived from the three above
        kLetters,  // and onwards, one plane per letter: a word of the other direction has it here
    };

    void reset(int line_count, int line_length, int letter_planes);

    Byte* plane(int which) { return bytes.data() + margin + which * plane_bytes; }
    const Byte* plane(int which) const { return bytes.data() + margin + which * plane_bytes; }
    int bit(int line, int position) const { return position * stride * 8 + line; }

    void mark_stale(int first, int last) {
        stale_first = std::min(stale_first, first);
        stale_last = std::max(stale_last, last);
    }

    int lines = 0;
    int length = 0;
    int stride = 0;  // in bytes, with a spare bit after the last line
    int margin = 0;  // zero bytes round each plane, so that reading needs no bounds checks
    std::ptrdiff_t plane_bytes = 0;
    int stale_first = 0;  // the positions at which kOpen is out of date
    int stale_last = 0;
    std::vector<Byte> bytes;
    std::vector<std::uint16_t> owners;  // per line and position; meaningful only where kAlong is set
};

// What to look for in Board::find_place.
enum class Fit {
    kCrossing,  // a place that crosses a word; more crossings are likelier
    kApart,     // a place that crosses none
};

class Board {
public:
    Board(const Words& words, bool barred) : words_(words), barred_(barred) {}

    // Empties the board and gives it a new size.
    void reset(Box box);
    void put(int word, Place place);
    void lift(int word);

    // A legal place for an unplaced word, on the rows or columns of the window, or none.
    Place find_place(int word, Fit fit, Window window, Random& random);

    const Words& words() const { return words_; }
    bool barred() const { return barred_; }
    Box box() const { return box_; }
    const std::vector<Place>& places() const { return places_; }
    Place place(int word) const { return places_[word]; }
    int crossings() const { return crossings_; }
    bool starves_phrase() const { return overdrawn_ > 0; }
    // A machine-independent measure of the time spent in find_place.
    std::int64_t scanned() const { return scanned_; }

    // The word of that direction which covers a cell, or -1.
    int word_at(int direction, int line, int position) const {
        const Frame& frame = frames_[direction];
        return test_bit(frame.plane(Frame::kAlong), frame.bit(line, position)) ? owner(direction, line, position) : -1;
    }

    int letter_of(int word, int position) const { return words_[word].letters[position - places_[word].start]; }

    // Calls visit(k, word) for each word that crosses the k-th of `length` cells from a place.
    template <class Visit>
    void for_each_crosser(Place place, int length, Visit visit) const {
        const int other = !place.direction;
        const Frame& frame = frames_[other];
        for_each_bit(frame.plane(Frame::kAlong), frame.bit(place.start, place.line), length,
                     [&](int k) { visit(k, owner(other, place.start + k, place.line)); });
    }

private:
    friend class Scan;

    int owner(int direction, int line, int position) const {
        const Frame& frame = frames_[direction];
        return frame.owners[line * frame.length + position];
    }
    void toggle(int word, Place place, int sign);

    const Words& words_;
    bool barred_;
    Box box_;
    std::array<Frame, 2> frames_;
    std::vector<Place> places_;
    std::vector<int> spare_;
    int crossings_ = 0;
    int overdrawn_ = 0;  // crossings beyond those that the phrase leaves
    std::int64_t scanned_ = 0;
};

}  // namespace layout
