// Board::find_place: the search's inner loop, which tests 256 places for a word at a time.
#include "board.hpp"
#include "tuning.hpp"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(LAYOUT_PORTABLE)
#define LAYOUT_AVX2
#endif

namespace layout {

class Scan {
public:
    Scan(Board& board, int word, Fit fit, Random& random)
        : board_(board), word_(board.words_[word]), fit_(fit), random_(random) {}

    Place run(Window window) {
        sweep(kAcross, window.col, window.reach);
        sweep(kDown, window.row, window.reach);
        return best_;
    }

#ifdef LAYOUT_AVX2
    // The same code and the same result, compiled for wider registers.
    __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) Place run_avx2(Window window) { return run(window); }
#endif

private:
    // A cell is open if it is empty and, between blocks, so are the cells on the two neighbouring lines.
    void refresh(Frame& frame) const {
        const Byte* inside = frame.plane(Frame::kInside);
        const Byte* along = frame.plane(Frame::kAlong);
        const Byte* athwart = frame.plane(Frame::kAthwart);
        Byte* open = frame.plane(Frame::kOpen);
        const auto load_filled = [&](Chunk& filled, int at) {
            Chunk more;
            load(filled, along + at);
            load(more, athwart + at);
            filled = filled | more;
        };
        const bool barred = board_.barred_;
        const int end = (frame.stale_last + 1) * frame.stride;
        for (int at = frame.stale_first * frame.stride; at < end; at += kChunkBytes) {
            Chunk taken, before, after, cells;
            load_filled(taken, at);
            if (!barred) {
                load_filled(before, at - 8);
                load_filled(after, at + 8);
                taken = taken | taken << 1 | before >> 63 | taken >> 1 | after << 63;
            }
            load(cells, inside + at);
            store(open + at, cells & ~taken);
        }
        frame.stale_first = frame.length;
        frame.stale_last = -1;
    }

    // Tries every line at the starts from which the word comes within reach of `centre`.
    void sweep(int direction, int centre, int reach) {
        Frame& frame = board_.frames_[direction];
        refresh(frame);
        const int length = word_.length;
        const int stride = frame.stride;
        const int first = std::max(0, centre - reach - length + 1) * stride;
        const int end = (std::min(frame.length - length, centre + reach) + 1) * stride;
        const std::ptrdiff_t plane_bytes = frame.plane_bytes;
        const int* planes = word_.planes.data();
        const Byte* open = frame.plane(Frame::kOpen);
        const Byte* letters = frame.plane(Frame::kLetters);

        for (int at = first; at < end; at += kChunkBytes) {
            Chunk fits = ~Chunk{}, apart = fits, free, match;
            for (int k = 0, cell = at; k < length; ++k, cell += stride) {
                load(free, open + cell);
                load(match, letters + planes[k] * plane_bytes + cell);
                fits = fits & (free | match);
                apart = apart & free;
            }
            fits = fit_ == Fit::kApart ? apart : fits & ~apart;
            if (!board_.barred_) {
                for (int plane : {Frame::kAlong, Frame::kAthwart}) {
                    load(free, frame.plane(plane) + at - stride);
                    load(match, frame.plane(plane) + at + length * stride);
                    fits = fits & ~(free | match);
                }
            }
            board_.scanned_ += length;
            if (!(fits[0] | fits[1] | fits[2] | fits[3])) continue;
            for (int part = 0; part < kChunkWords; ++part) {
                for (Bits bits = fits[part]; bits; bits &= bits - 1) {
                    const int bit = at * 8 + part * 64 + std::countr_zero(bits);
                    consider({direction, bit % (stride * 8), bit / (stride * 8)});
                }
            }
        }
    }

    void consider(Place place) {
        const Frame& other = board_.frames_[!place.direction];
        const int first_bit = other.bit(place.start, place.line);
        board_.scanned_ += kCandidateWork;
        int crossings = 0;
        for (int done = 0; done < word_.length; done += kRunBits) {
            const int count = std::min(kRunBits, word_.length - done);
            if (read_run(other.plane(Frame::kAthwart), first_bit + done, count)) return;  // a crossing is there already
            crossings += std::popcount(read_run(other.plane(Frame::kAlong), first_bit + done, count));
        }
        const int value = crossings * kPlacePerCrossing + random_.below(kPlaceNoise);
        if (value <= best_value_ || (word_.guarded && !may_cross(place))) return;
        best_value_ = value;
        best_ = place;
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
    int best_value_ = -1;
};

Place Board::find_place(int word, Fit fit, Window window, Random& random) {
    Scan scan(*this, word, fit, random);
#ifdef LAYOUT_AVX2
    static const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (has_avx2) return scan.run_avx2(window);
#endif
    return scan.run(window);
}

}  // namespace layout
