#include "initial_layout.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "board.hpp"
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

// Grows one piece as far as it goes before it starts the next, so that there are few.
InitialLayout place_greedily(Board& board, Box box, Random& random,
                             const std::function<void()>& poll) {
    const Words& words = board.words();
    const std::vector<int> order = longest_first(words, random);
    const std::vector<std::vector<int>> words_with = words_by_letter(words, order);
    board.reset(box);
    InitialLayout initial{box, {}, words.count(), 0};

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
        --initial.unplaced;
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
    for (int first : order) {
        if (board.place(first)) continue;
        const Place middle{ACROSS, box.rows / 2, (box.cols - words[first].length) / 2};
        const Place start =
            board.empty() ? middle : board.find_place(first, Fit::apart, everywhere, random);
        if (try_to_put(first, start)) ++initial.pieces;
        for (; !queue.empty(); queue.pop_front()) {
            const int word = queue.front();
            try_to_put(word, board.find_place(word, Fit::crossing, everywhere, random));
            queued[word] = false;
        }
    }
    initial.places = board.places();
    return initial;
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
    InitialLayout best = place_greedily(board, box, random, poll);
    int retries = std::clamp(INITIAL_RETRY_WORDS / words.count(), LEAST_INITIAL_RETRIES,
                             MOST_INITIAL_RETRIES);
    while (box != limit &&
           (best.unplaced || (best.pieces > words.fewest_pieces && retries-- > 0))) {
        box = larger_box(box, words, limit);
        InitialLayout next = place_greedily(board, box, random, poll);
        if (best.unplaced || (!next.unplaced && next.pieces < best.pieces)) best = std::move(next);
    }
    // Bars would let pieces touch. A layout for blocks is also one for bars, and keeps them apart.
    return barred && best.pieces > 1 ? make_initial_layout(words, false, limit, random, poll)
                                     : best;
}

}  // namespace cwkit::layout
