// The search's inner loops, which work on 256 cells at a time.
#include <algorithm>
#include <bit>

#include "board.hpp"
#include "tuning.hpp"

namespace cwkit::layout {
namespace {

// The cells of a plane, and those on the lines to either side of them.
void load_widened(Chunk& cells, const Byte* bytes) {
    Chunk before, after;
    load(cells, bytes);
    load(before, bytes - sizeof(Bits));
    load(after, bytes + sizeof(Bits));
    cells = cells | cells << 1 | before >> 63 | cells >> 1 | after << 63;
}

// Brings the derived planes up to date. A cell is open if it is empty and, between blocks, so are
// the cells on the lines to either side.
void refresh(View& view, bool barred) {
    if (view.stale_end == 0) return;
    // A changed cell's neighbours may be a byte further on either side.
    const std::ptrdiff_t first = view.stale_first - 1, end = view.stale_end + 1;
    const Byte *along = view.along, *perpendicular = view.perpendicular, *inside = view.inside;
    Byte *filled = view.filled, *crossable = view.crossable, *open = view.open;
    for (std::ptrdiff_t at = first; at < end; at += CHUNK_BYTES) {
        Chunk own, other, room;
        load(own, along + at);
        load(other, perpendicular + at);
        store(filled + at, own | other);
        store(crossable + at, other & ~own);
        if (!barred) {
            load_widened(own, along + at);
            load_widened(other, perpendicular + at);
        }
        load(room, inside + at);
        store(open + at, room & ~(own | other));
    }
    view.stale_first = view.plane_bytes;
    view.stale_end = 0;
}

// For each of 256 places, whether something was counted at least once, twice and so on.
template <int MOST>
struct Tally {
    void add(const Chunk& places) {
        for (int k = MOST - 1; k > 0; --k) above[k] = above[k] | (above[k - 1] & places);
        above[0] = above[0] | places;
    }

    Chunk above[MOST] = {};  // above[k]: more than k times
};

// The place that starts at a bit of a direction's planes.
Place place_at(const View& view, int direction, unsigned bit) {
    const unsigned line_bits = view.stride * 8;
    return {direction, static_cast<int>(bit % line_bits), static_cast<int>(bit / line_bits)};
}

// Calls visit(bit) for each set bit of the chunk that begins at a byte of a plane.
template <class Visit>
void for_each_start(const Chunk& starts, std::ptrdiff_t at, Visit visit) {
    if (!any(starts)) return;
    unsigned parts = 0;
    for (int part = 0; part < CHUNK_WORDS; ++part) parts |= unsigned{starts[part] != 0} << part;
    for (; parts; parts &= parts - 1) {
        const int part = std::countr_zero(parts);
        for (Bits bits = starts[part]; bits; bits &= bits - 1)
            visit(static_cast<unsigned>(at * 8 + part * 64 + std::countr_zero(bits)));
    }
}

}  // namespace

// One search for a word's place, or for one where it nearly fits.
class Scan {
public:
    Scan(Board& board, int word, Random& random)
        : board_(board), word_(board.words_[word]), random_(random) {}

    template <Fit FIT>
    Place find_place(Window window) {
        scan_direction<FIT>(ACROSS, window.col, window.reach);
        scan_direction<FIT>(DOWN, window.row, window.reach);
        board_.work_ += work_;
        return best_;
    }

    Place find_near_miss() {
        for (int direction : {ACROSS, DOWN}) {
            View& view = board_.views_[direction];
            refresh(view, board_.barred_);
            const int end = (view.length - word_.length + 1) * view.stride;
            for (int at = 0; at < end; at += CHUNK_BYTES) scan_near_misses(direction, at);
        }
        board_.work_ += work_;
        return best_;
    }

private:
    // Tries every line at the starts from which the word comes within reach of `centre`.
    template <Fit FIT>
    void scan_direction(int direction, int centre, int reach) {
        View& view = board_.views_[direction];
        refresh(view, board_.barred_);
        const int length = word_.length;
        const int end = (std::min(view.length - length, centre + reach) + 1) * view.stride;
        int at = std::max(0, centre - reach - length + 1) * view.stride;
        for (; at < end; at += 2 * CHUNK_BYTES) {
            if (at + CHUNK_BYTES < end) {
                scan_chunks<FIT, 2>(direction, at);
            } else {
                scan_chunks<FIT, 1>(direction, at);
            }
        }
    }

    // Two chunks at once share the cost of the loop over the letters.
    template <Fit FIT, int CHUNKS>
    void scan_chunks(int direction, std::ptrdiff_t at) {
        const View& view = board_.views_[direction];
        const std::ptrdiff_t stride = view.stride;
        Chunk fits[CHUNKS], crosses[CHUNKS];
        for (int k = 0; k < CHUNKS; ++k) {
            Chunk before{}, after{};
            if (!board_.barred_) {
                load(before, view.filled + at - stride + k * CHUNK_BYTES);
                load(after, view.filled + at + word_.length * stride + k * CHUNK_BYTES);
            }
            fits[k] = ~(before | after);
            crosses[k] = Chunk{};
        }
        std::ptrdiff_t cell = at;
        for (const int plane : word_.planes) {
            for (int k = 0; k < CHUNKS; ++k) {
                Chunk open, match;
                load(open, view.open + cell + k * CHUNK_BYTES);
                load_matches(match, view, plane, cell + k * CHUNK_BYTES);
                fits[k] = fits[k] & (open | match);
                crosses[k] = crosses[k] | match;
            }
            cell += stride;
        }
        work_ += CHUNKS * word_.length;
        for (int k = 0; k < CHUNKS; ++k) {
            const Chunk starts = fits[k] & (FIT == Fit::apart ? ~crosses[k] : crosses[k]);
            for_each_start(starts, at + k * CHUNK_BYTES,
                           [&](unsigned bit) { consider(place_at(view, direction, bit)); });
        }
    }

    static void load_matches(Chunk& match, const View& view, int plane, std::ptrdiff_t cell) {
        Chunk crossable;
        load(match, view.letters + plane * view.plane_bytes + cell);
        load(crossable, view.crossable + cell);
        match = match & crossable;
    }

    // Keeps the place with the most crossings; each of equals has the same chance.
    void consider(Place place) {
        const View& other = board_.views_[!place.direction];
        const int first = other.bit(place.start, place.line);
        const int crossings = count_run(other.along, first, word_.length);
        work_ += WORK_PER_PLACE;
        if (crossings < most_crossings_ || (word_.needs_check && !may_cross(place))) return;
        equals_ = crossings > most_crossings_ ? 1 : equals_ + 1;
        most_crossings_ = crossings;
        if (equals_ == 1 || random_.below(equals_) == 0) best_ = place;
    }

    bool may_cross(Place place) const {
        bool allowed = true;
        board_.for_each_crosser(place, word_.length, [&](int k, int crosser) {
            const int letter = word_.letters[k];
            allowed &= board_.spare_[letter] > 0 && board_.letter_of(crosser, place.line) == letter;
        });
        return allowed;
    }

    // A near miss has one crossing and at most one word in its way, or more and at most two. The
    // count of those words is an estimate: two on either side of a cell count as one.
    void scan_near_misses(int direction, std::ptrdiff_t at) {
        const View& view = board_.views_[direction];
        Tally<2> crossings;
        Tally<3> clashes;
        Chunk previous{}, match, along, parallel, perpendicular, inside;
        std::ptrdiff_t cell = at;
        for (const int plane : word_.planes) {
            load(match, view.letters + plane * view.plane_bytes + cell);
            load(along, view.along + cell);
            load(perpendicular, view.perpendicular + cell);
            match = match & perpendicular;
            parallel = along;
            if (!board_.barred_) {
                load_widened(perpendicular, view.perpendicular + cell);
                load_widened(parallel, view.along + cell);
                parallel = along | (parallel & ~match);
            }
            crossings.add(match);
            clashes.add(perpendicular & ~match);
            clashes.add(parallel & ~previous);  // once for each run of cells
            previous = parallel;
            cell += view.stride;
        }
        if (!board_.barred_) {
            for (const std::ptrdiff_t end : {at - view.stride, cell}) {
                load(perpendicular, view.perpendicular + end);
                clashes.add(perpendicular);
            }
        }
        work_ += WORK_PER_NEAR_MISS * word_.length;
        load(inside, view.inside + cell - view.stride);
        const Chunk starts = (crossings.above[0] & ~clashes.above[1]) |
                             (crossings.above[1] & ~clashes.above[2]);
        for_each_start(starts & inside, at, [&](unsigned bit) {
            if (random_.below(++equals_) == 0) best_ = place_at(view, direction, bit);
        });
    }

    Board& board_;
    const Word& word_;
    Random& random_;
    Place best_;
    int most_crossings_ = 0;
    int equals_ = 0;
    std::int64_t work_ = WORK_PER_SCAN;
};

Place Board::find_place(int word, Fit fit, Window window, Random& random) {
    if (fit == Fit::apart)
        return fastest([&] { return Scan(*this, word, random).find_place<Fit::apart>(window); });
    return fastest([&] { return Scan(*this, word, random).find_place<Fit::crossing>(window); });
}

Place Board::find_near_miss(int word, Random& random) {
    return fastest([&] { return Scan(*this, word, random).find_near_miss(); });
}

int Board::count_open() {
    work_ += box_.area() / 64;
    return fastest([&] {
        int count = 0;
        for (View& view : views_) {
            refresh(view, barred_);
            const int end = view.length * view.stride;
            for (int at = 0; at < end; at += 8) count += std::popcount(load_bits(view.open + at));
        }
        return count;
    });
}

}  // namespace cwkit::layout
