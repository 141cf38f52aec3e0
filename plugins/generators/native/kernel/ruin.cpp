#include "ruin.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "tuning.hpp"

namespace cwkit::layout {

Ruin::Ruin(Board& board, Random& random, std::vector<Change>& changes)
    : board_(board),
      random_(random),
      changes_(changes),
      reached_by_(board.words().all.size()),
      group_(board.words().all.size() + 1) {}

void Ruin::begin(bool hold) {
    changes_.clear();
    hold_ = hold;
    forced_ = -1;
}

Window Ruin::clear_patch(int side) {
    const Box box = board_.box();
    Window window;
    for (int attempt = 0; attempt < PATCH_ATTEMPTS && changes_.empty(); ++attempt) {
        const int rows = random_.between(1, side);
        const int cols = random_.between(1, side);
        const int row = random_.between(1 - rows, box.rows - 1);
        const int col = random_.between(1 - cols, box.cols - 1);
        const int top = std::max(0, row), bottom = std::min(box.rows, row + rows);
        const int left = std::max(0, col), right = std::min(box.cols, col + cols);
        for (int line = top; line < bottom; ++line) clear_cells({ACROSS, line, left}, right - left);
        for (int line = left; line < right; ++line) clear_cells({DOWN, line, top}, bottom - top);
        window = {(top + bottom) / 2, (left + right) / 2, NEAR_REACH};
    }
    return window;
}

// Removes the words that lie along these cells.
void Ruin::clear_cells(Place place, int length) {
    for (Bits covered = board_.covered(place, length); covered;) {
        const int position = place.start + std::countr_zero(covered);
        const int word = board_.word_at(place.direction, place.line, position);
        if (!stays(word)) remove(word);
        covered &= (covered - 1) & board_.covered(place, length);
    }
}

Window Ruin::force_in(int word) {
    const Place place = board_.find_near_miss(word, random_);
    const Window window = clear_and_put(word, place ? place : random_place(word));
    changes_.push_back({word, Place{}});
    return window;
}

Window Ruin::send_home(int word) {
    if (!board_.place(word)) changes_.push_back({word, Place{}});
    remove(word);
    return clear_and_put(word, board_.home(word));
}

Window Ruin::clear_and_put(int word, Place place) {
    const Word& text = board_.words()[word];
    const auto [direction, line, start] = place;
    const int lines = board_.box().lines(direction);
    const int margin = board_.barred() ? 0 : 1;
    const int end = start + text.length;
    const int stop = std::min(end + margin, board_.box().line_length(direction));

    for (int position = std::max(0, start - margin); position < stop; ++position) {
        const bool within = position >= start && position < end;
        const int crosser = board_.word_at(!direction, position, line);
        const bool crosses = within && crosser >= 0 &&
                             board_.letter_of(crosser, line) == text.letters[position - start];
        const int side = within ? margin : 0;
        for (int beside = std::max(0, line - side); beside <= line + side && beside < lines;
             ++beside) {
            remove(board_.word_at(direction, beside, position));
            if (!crosses) remove(board_.word_at(!direction, position, beside));
        }
    }
    board_.put(word, place);
    forced_ = word;
    const int middle = (start + end) / 2;
    return direction == ACROSS ? Window{line, middle, NEAR_REACH}
                               : Window{middle, line, NEAR_REACH};
}

Place Ruin::random_place(int word) {
    const Box box = board_.box();
    const int length = board_.words()[word].length;
    int direction = random_.below(2);
    if (length > box.line_length(direction)) direction = !direction;
    const int line = random_.below(box.lines(direction));
    return {direction, line, random_.below(box.line_length(direction) - length + 1)};
}

void Ruin::remove_fragments() {
    const int most_words = random_.between(1, FRAGMENT_WORDS);
    const std::int64_t first_search = searches_ + 1;
    for (std::size_t k = 0, count = changes_.size(); k < count; ++k) {
        const auto [word, from] = changes_[k];
        if (!from) continue;
        board_.for_each_crosser(from, board_.words()[word].length, [&](int, int crosser) {
            if (reached_by_[crosser] < first_search && board_.place(crosser))
                remove_if_fragment(crosser, most_words, first_search);
        });
    }
}

// What an earlier search of this move reached, and left on the board, is no fragment.
void Ruin::remove_if_fragment(int word, int most_words, std::int64_t first_search) {
    const std::int64_t search = reached_by_[word] = ++searches_;
    int* group = group_.data();
    group[0] = word;
    int size = 1;
    for (int next = 0; next < size; ++next) {
        bool attached = group[next] == forced_ || stays(group[next]);
        board_.for_each_crosser(group[next], [&](int crosser) {
            const std::int64_t earlier = std::exchange(reached_by_[crosser], search);
            attached |= (earlier >= first_search) & (earlier != search);
            group[size] = crosser;
            size += earlier != search;
        });
        if (attached || size > most_words) return;
    }
    for (int k = 0; k < size; ++k) remove(group[k]);
}

void Ruin::remove(int word) {
    if (word < 0 || !board_.place(word)) return;
    const Place place = board_.place(word);
    changes_.push_back({word, place});
    board_.remove(word);
    separate_crossers(place, board_.words()[word].length);
}

void Ruin::separate_crossers(Place place, int length) {
    if (board_.barred() || !board_.has_adjacent_crossers(place, length)) return;
    int previous = -1;
    int beside_previous = -1;
    board_.for_each_crosser(place, length, [&](int k, int crosser) {
        if (k == beside_previous && board_.place(previous) && board_.place(crosser)) {
            const bool either = stays(previous) == stays(crosser);
            remove((either ? random_.below(2) != 0 : stays(crosser)) ? previous : crosser);
        }
        previous = crosser;
        beside_previous = k + 1;
    });
}

}  // namespace cwkit::layout
