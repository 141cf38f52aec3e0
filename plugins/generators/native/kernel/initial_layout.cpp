#include "initial_layout.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <stdexcept>

#include "board.hpp"
#include "layout.hpp"
#include "pieces.hpp"
#include "tuning.hpp"

namespace cwkit::layout {
namespace {

// About this area, five columns to four rows, as far as the limit and the longest word allow.
Box box_of_area(std::int64_t area, const Words& words, Box limit) {
    Box box{std::min(words.longest, limit.rows), words.longest};
    while (box.area() < area && box != limit) {
        const bool add_row = box.rows < limit.rows &&
                             (INITIAL_ASPECT * box.rows < 100 * box.cols || box.cols == limit.cols);
        ++(add_row ? box.rows : box.cols);
    }
    return box;
}

// Ties are in random order.
std::vector<int> longest_first(const Words& words, Random& random) {
    std::vector<int> order(words.all.size());
    std::iota(order.begin(), order.end(), 0);
    random.draw(order, words.count());
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return words[a].length > words[b].length; });
    return order;
}

// Per letter, the words that have it.
std::vector<std::vector<int>> words_by_letter(const Words& words, const std::vector<int>& order) {
    std::vector<std::vector<int>> words_with(words.spare.size());
    for (int word : order) {
        for (int letter : words[word].letters) {
            std::vector<int>& found = words_with[letter];
            if (found.empty() || found.back() != word) found.push_back(word);
        }
    }
    return words_with;
}

// Adds the words that the board lacks. Grows one piece as far as it goes before it starts the next,
// so that there are few.
InitialLayout place_greedily(Board& board, Random& random, const std::function<void()>& poll) {
    const Words& words = board.words();
    const Box box = board.box();
    const std::vector<int> order = longest_first(words, random);
    const std::vector<std::vector<int>> words_with = words_by_letter(words, order);
    InitialLayout initial{box, {}, 0, 0, board.shift()};

    // The unplaced words that share a letter with a word placed since their last try.
    std::deque<int> queue;
    std::vector<bool> queued(words.all.size());
    const auto try_to_put = [&](int word, Place place) {
        poll();
        if (!place) return false;
        board.put(word, place);
        if (board.lacks_phrase_letters()) {
            board.remove(word);
            return false;
        }
        for (int letter : words[word].letters) {
            for (int other : words_with[letter]) {
                if (queued[other] || board.place(other)) continue;
                queued[other] = true;
                queue.push_back(other);
            }
        }
        return true;
    };

    const Window everywhere{0, 0, box.longer()};
    const auto grow = [&] {
        for (; !queue.empty(); queue.pop_front()) {
            const int word = queue.front();
            try_to_put(word, board.find_place(word, Fit::crossing, everywhere, random));
            queued[word] = false;
        }
    };
    for (int word : order) {
        queued[word] = !board.empty() && !board.place(word);
        if (queued[word]) queue.push_back(word);
    }
    grow();
    for (int first : order) {
        if (board.place(first)) continue;
        const Place middle{ACROSS, box.rows / 2, (box.cols - words[first].length) / 2};
        const Place start =
            board.empty() ? middle : board.find_place(first, Fit::apart, everywhere, random);
        if (try_to_put(first, start)) ++initial.pieces;
        grow();
    }
    initial.places = board.places();
    initial.unplaced = static_cast<int>(std::ranges::count(initial.places, Place{}));
    return initial;
}

void put_at_homes(Board& board) {
    for (int word = 0; word < board.words().count(); ++word) {
        if (!board.words()[word].home) continue;
        if (!board.may_cross_at(word, board.home(word))) {
            throw std::invalid_argument("two homes contradict each other");
        }
        board.put(word, board.home(word));
    }
    if (board.lacks_phrase_letters()) {
        throw std::invalid_argument("the homes use up letters that the phrase needs");
    }
}

// Leaves the pieces that have pins or, if there are no pins, the largest.
void remove_minor_pieces(Board& board) {
    const Words& words = board.words();
    Pieces pieces(board);
    pieces.reset();
    std::vector<int> weights(pieces.count());
    for (int word = 0; word < words.count(); ++word) {
        if (board.place(word)) weights[pieces.label(word)] += !words.pins || words[word].pinned;
    }
    const auto largest = std::ranges::max_element(weights) - weights.begin();
    for (int word = 0; word < words.count(); ++word) {
        if (!board.place(word)) continue;
        const auto piece = pieces.label(word);
        if (words.pins ? weights[piece] == 0 : piece != largest) board.remove(word);
    }
}

}  // namespace

Box larger_box(Box box, const Words& words, Box limit) {
    return box_of_area(box.area() * INITIAL_GROWTH / 100 + 1, words, limit);
}

InitialLayout make_initial_layout(const Words& words, bool barred, Box limit, Random& random,
                                  const std::function<void()>& poll) {
    Board board(words, barred);
    const std::int64_t room = barred ? INITIAL_ROOM_BARRED : INITIAL_ROOM;
    Box box = box_of_area(words.letter_count * room / 100, words, limit);
    board.reset(box);
    InitialLayout best = place_greedily(board, random, poll);
    int retries = std::clamp(INITIAL_RETRY_WORDS / words.count(), LEAST_INITIAL_RETRIES,
                             MOST_INITIAL_RETRIES);
    while (box != limit &&
           (best.unplaced || (best.pieces > words.fewest_pieces && retries-- > 0))) {
        box = larger_box(box, words, limit);
        board.reset(box);
        InitialLayout next = place_greedily(board, random, poll);
        if (best.unplaced || (!next.unplaced && next.pieces < best.pieces)) best = std::move(next);
    }
    // Bars would let pieces touch. A layout for blocks is also one for bars, and keeps them apart.
    return barred && best.pieces > 1 ? make_initial_layout(words, false, limit, random, poll)
                                     : best;
}

InitialLayout make_layout_around_homes(const Words& words, bool barred, Box limit, bool one_piece,
                                       Random& random, const std::function<void()>& poll) {
    Board board(words, barred);
    const Box homes = words.home_bounds.box();
    const auto with_margin = [&](int margin) {
        return Box{std::min(homes.rows + 2 * margin, limit.rows),
                   std::min(homes.cols + 2 * margin, limit.cols)};
    };
    for (int margin = words.longest;; ++margin) {
        const Box box = with_margin(margin);
        if (box != limit && box.area() < words.letter_count * INITIAL_ROOM / 100) continue;
        // Where the limit leaves no whole margin, the homes may need what there is on either side.
        Shift shift = shift_into(box, words.home_bounds, random);
        const Shift centred = Shift{margin, margin} + -words.home_bounds.corner();
        if (box.rows == homes.rows + 2 * margin) shift.down = centred.down;
        if (box.cols == homes.cols + 2 * margin) shift.right = centred.right;
        board.reset(box, shift);
        put_at_homes(board);
        if (one_piece) remove_minor_pieces(board);
        InitialLayout initial = place_greedily(board, random, poll);
        if (!initial.unplaced || box == limit) return initial;
        margin = margin * INITIAL_GROWTH / 100;
    }
}

}  // namespace cwkit::layout
