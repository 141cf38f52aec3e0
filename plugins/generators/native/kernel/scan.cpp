// The search's inner loops, which work on 256 cells at a time.
#include <algorithm>
#include <bit>

#include "board.hpp"
#include "tuning.hpp"

namespace cwkit::layout {
namespace {

// Runs a job compiled for the widest registers that the processor has. The result is the same.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(LAYOUT_PORTABLE)
template <class Job>
__attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) auto with_avx2(Job job) {
    return job();
}

template <class Job>
auto fastest(Job job) {
    static const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return has_avx2 ? with_avx2(job) : job();
}
#else
template <class Job>
auto fastest(Job job) {
    return job();
}
#endif

void load_filled(Chunk& filled, const View& view, int at) {
    Chunk perpendicular;
    load(filled, view.along + at);
    load(perpendicular, view.perpendicular + at);
    filled = filled | perpendicular;
}

// A cell is open if it is empty and, between blocks, so are the cells on the lines to either side.
void refresh_open(View& view, bool barred) {
    const int end = (view.stale_last + 1) * view.stride;
    for (int at = view.stale_first * view.stride; at < end; at += CHUNK_BYTES) {
        Chunk taken, before, after, inside;
        load_filled(taken, view, at);
        if (!barred) {
            load_filled(before, view, at - 8);
            load_filled(after, view, at + 8);
            taken = taken | taken << 1 | before >> 63 | taken >> 1 | after << 63;
        }
        load(inside, view.inside + at);
        store(view.open + at, inside & ~taken);
    }
    view.stale_first = view.length;
    view.stale_last = -1;
}

}  // namespace

// One search for a word's place.
class Scan {
public:
    Scan(Board& board, int word, Fit fit, Random& random)
        : board_(board), word_(board.words_[word]), fit_(fit), random_(random) {}

    Place run(Window window) {
        scan_direction(ACROSS, window.col, window.reach);
        scan_direction(DOWN, window.row, window.reach);
        board_.work_ += work_;
        return best_;
    }

private:
    // Tries every line at the starts from which the word comes within reach of `centre`.
    void scan_direction(int direction, int centre, int reach) {
        View& view = board_.views_[direction];
        refresh_open(view, board_.barred_);
        const int length = word_.length;
        const int stride = view.stride;
        const int first = std::max(0, centre - reach - length + 1) * stride;
        const int end = (std::min(view.length - length, centre + reach) + 1) * stride;

        for (int at = first; at < end; at += CHUNK_BYTES) {
            Chunk fits = ~Chunk{}, once{}, twice{}, open, match;
            for (int k = 0, cell = at; k < length; ++k, cell += stride) {
                load(open, view.open + cell);
                load(match, view.letters + word_.planes[k] * view.plane_bytes + cell);
                fits = fits & (open | match);
                twice = twice | (once & match);
                once = once | match;
            }
            if (!board_.barred_) {
                Chunk before, after;
                load_filled(before, view, at - stride);
                load_filled(after, view, at + length * stride);
                fits = fits & ~(before | after);
            }
            work_ += length;
            if (fit_ == Fit::apart) {
                consider_all(direction, at, fits & ~once);
            } else {
                consider_all(direction, at, fits & twice);
                if (most_crossings_ < 2) consider_all(direction, at, fits & once & ~twice);
            }
        }
    }

    void consider_all(int direction, int at, const Chunk& starts) {
        unsigned parts = 0;
        for (int part = 0; part < CHUNK_WORDS; ++part) parts |= unsigned{starts[part] != 0} << part;
        const unsigned line_bits = board_.views_[direction].stride * 8;
        for (; parts; parts &= parts - 1) {
            const int part = std::countr_zero(parts);
            for (Bits bits = starts[part]; bits; bits &= bits - 1) {
                const unsigned bit = at * 8 + part * 64 + std::countr_zero(bits);
                consider({direction, static_cast<int>(bit % line_bits),
                          static_cast<int>(bit / line_bits)});
            }
        }
    }

    // Keeps the place with the most crossings; each of equals has the same chance.
    void consider(Place place) {
        const View& other = board_.views_[!place.direction];
        const int first = other.bit(place.start, place.line);
        work_ += WORK_PER_PLACE;
        int crossings = 0;
        for (int done = 0; done < word_.length; done += RUN_BITS) {
            const int count = std::min(RUN_BITS, word_.length - done);
            if (read_run(other.perpendicular, first + done, count)) return;  // the line is taken
            crossings += std::popcount(read_run(other.along, first + done, count));
        }
        if (crossings < most_crossings_ || (word_.needs_check && !may_cross(place))) return;
        equals_ = crossings > most_crossings_ ? 1 : equals_ + 1;
        most_crossings_ = crossings;
        if (random_.below(equals_) == 0) best_ = place;
    }

    bool may_cross(Place place) const {
        bool allowed = true;
        board_.for_each_crosser(place, word_.length, [&](int k, int crosser) {
            const int letter = word_.letters[k];
            allowed &= board_.spare_[letter] > 0 && board_.letter_of(crosser, place.line) == letter;
        });
        return allowed;
    }

    Board& board_;
    const Word& word_;
    Fit fit_;
    Random& random_;
    Place best_;
    int most_crossings_ = 0;
    int equals_ = 0;
    std::int64_t work_ = WORK_PER_SCAN;
};

Place Board::find_place(int word, Fit fit, Window window, Random& random) {
    return fastest([&] { return Scan(*this, word, fit, random).run(window); });
}

int Board::count_open() {
    work_ += box_.area() / 64;
    return fastest([&] {
        int count = 0;
        for (View& view : views_) {
            refresh_open(view, barred_);
            const int end = view.length * view.stride;
            for (int at = 0; at < end; at += 8) count += std::popcount(load_bits(view.open + at));
        }
        return count;
    });
}

}  // namespace cwkit::layout
