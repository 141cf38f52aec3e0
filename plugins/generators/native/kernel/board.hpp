// A box with words in it, kept as bit planes so that all places for a word are tested at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bits.hpp"
#include "geometry.hpp"
#include "random.hpp"
#include "words.hpp"

namespace cwkit::layout {

// The board in the coordinates of one direction. The cell at `position` on `line` is bit
// position * stride * 8 + line of each plane. So the step to a word's next letter is a step of
// `stride` bytes, for all lines together and for any size of box.
struct View {
    void reset(int line_count, int line_length, int letter_planes);

    // The last word of this direction that was written on a cell, and its letter's plane.
    struct Cell {
        std::uint16_t word;
        std::uint16_t plane;
    };

    int bit(int line, int position) const { return position * stride * 8 + line; }
    int owner(int line, int position) const { return cells[line * length + position].word; }
    void mark_stale(std::ptrdiff_t first, std::ptrdiff_t end) {
        stale_first = first < stale_first ? first : stale_first;
        stale_end = end > stale_end ? end : stale_end;
    }

    // The planes. Each has zeros before and after it, so that reading needs no bounds checks.
    Byte* inside = nullptr;         // in the box
    Byte* first_line = nullptr;     // on line 0
    Byte* along = nullptr;          // covered by a word of this direction
    Byte* perpendicular = nullptr;  // covered by a word of the other direction
    // These three are derived from those above when a scan needs them.
    Byte* filled = nullptr;     // covered by any word
    Byte* crossable = nullptr;  // covered only by a word of the other direction
    Byte* open = nullptr;       // a new letter may be written here
    // A plane per letter: a word of the other direction has it here, or was the last to have one.
    Byte* letters = nullptr;

    int lines = 0;
    int length = 0;
    int stride = 0;  // leaves a spare bit after the last line
    std::ptrdiff_t plane_bytes = 0;
    std::ptrdiff_t stale_first = 0;  // the bytes of the derived planes that are out of date
    std::ptrdiff_t stale_end = 0;
    std::vector<Byte> bytes;
    std::vector<Cell> cells;
};

// A word that a move put, removed or shifted, and where it was before.
struct Change {
    int word;
    Place from;
};

enum class Fit {
    crossing,  // a place that crosses as many words as possible
    apart,     // a place that crosses none
};

class Board {
public:
    Board(const Words& words, bool barred) : words_(words), barred_(barred) {}
    Board(const Board&) = delete;  // views point into themselves

    // Empties the board and gives it a new size. `shift` takes the words' homes into the box.
    void reset(Box box, Shift shift = {});
    void put(int word, Place place);
    void remove(int word);

    // A legal place for an unplaced word, or none. It lies on the window's rows or columns.
    Place find_place(int word, Fit fit, Window window, Random& random);
    // A random place where an unplaced word would cross others and clash with few, or none.
    Place find_near_miss(int word, Random& random);
    // Whether an unplaced word could cross what it meets at a place in the box.
    bool may_cross_at(int word, Place place) const;
    // Whether an unplaced word's home is in the box and a legal place for it.
    bool home_is_free(int word) const;
    // How many cells could take a new letter, counted once for each direction.
    int count_open();

    const Words& words() const { return words_; }
    bool barred() const { return barred_; }
    Box box() const { return box_; }
    const std::vector<Place>& places() const { return places_; }
    Place place(int word) const { return places_[word]; }
    Shift shift() const { return shift_; }
    Place home(int word) const { return shift_(words_[word].home); }
    bool home_is_inside(int word) const;
    bool at_home(int word) const { return words_[word].home && places_[word] == home(word); }
    // How many words with a home are elsewhere or unplaced, and how many of those are pinned.
    int moved() const { return moved_; }
    int moved_pins() const { return moved_pins_; }
    bool empty() const { return placed_ == 0; }
    int crossings() const { return crossings_; }
    bool lacks_phrase_letters() const { return excess_crossings_ > 0; }
    // The effort spent on this board, in units that take about the same time whatever the words.
    std::int64_t work() const { return work_; }

    // The word of that direction which covers a cell, or -1.
    int word_at(int direction, int line, int position) const {
        const View& view = views_[direction];
        return test_bit(view.along, view.bit(line, position)) ? view.owner(line, position) : -1;
    }

    // Which of `length` cells from a place, at most RUN_BITS, have a word of its direction.
    Bits covered(Place place, int length) const {
        const View& view = views_[!place.direction];
        return read_run(view.perpendicular, view.bit(place.start, place.line), length);
    }

    // The letter that a placed word has at a position of its line.
    int letter_of(int word, int position) const {
        return words_[word].letters[position - places_[word].start];
    }

    // Calls visit(k, word) for each word that crosses the k-th of `length` cells from a place.
    template <class Visit>
    void for_each_crosser(Place place, int length, Visit visit) const {
        const View& view = views_[!place.direction];
        for_each_bit(view.along, view.bit(place.start, place.line), length,
                     [&](int k) { visit(k, view.owner(place.start + k, place.line)); });
    }

    // Calls visit(crosser) for each word that crosses a placed word.
    template <class Visit>
    void for_each_crosser(int word, Visit visit) const {
        for_each_crosser(places_[word], words_[word].length,
                         [&](int, int crosser) { visit(crosser); });
    }

    // False only if no two neighbours among `length` cells from a place are both crossed.
    bool has_adjacent_crossers(Place place, int length) const {
        if (length > RUN_BITS) return true;
        const View& view = views_[!place.direction];
        const Bits crossed = read_run(view.along, view.bit(place.start, place.line), length);
        return (crossed & crossed >> 1) != 0;
    }

private:
    friend class Scan;

    void toggle(int word, Place place, int sign);
    void write_letters(int word, Place place);

    const Words& words_;
    bool barred_;
    Box box_;
    Shift shift_;
    std::array<View, 2> views_;
    std::vector<Place> places_;
    std::vector<int> written_at_;  // per word, the number of a place that has its letters, or -1
    std::vector<int> spare_;       // as Words::spare, less the crossings on the board
    int placed_ = 0;
    int moved_ = 0;
    int moved_pins_ = 0;
    int crossings_ = 0;
    int excess_crossings_ = 0;  // crossings beyond those that the phrase leaves
    std::int64_t work_ = 0;
};

}  // namespace cwkit::layout
