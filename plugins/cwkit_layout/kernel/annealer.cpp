#include "annealer.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace layout {

Annealer::Annealer(const Words& words, bool barred, std::uint64_t seed)
    : board_(words, barred), pieces_(board_), random_(seed), favour_(words.all.size()) {}

void Annealer::start(Box box, const std::vector<Place>& places) {
    const Words& words = board_.words();
    board_.reset(box);
    std::vector<int> outside;
    for (int word = 0; word < words.count(); ++word) {
        const Place place = places[word];
        if (!place) continue;
        const bool inside = place.line >= 0 && place.line < box.lines(place.direction) && place.start >= 0 &&
                            place.start + words[word].length <= box.line_length(place.direction);
        if (inside) {
            board_.put(word, place);
        } else {
            outside.push_back(word);
        }
    }
    for (int word : outside) {
        const auto [direction, line, start] = places[word];
        const int first = std::max(0, start);
        const int end = std::min(box.line_length(direction), start + words[word].length);
        if (line >= 0 && line < box.lines(direction)) part_crossers({direction, line, first}, end - first);
    }
    waiting_.clear();
    for (int word = 0; word < words.count(); ++word) {
        if (!board_.place(word)) waiting_.push_back(word);
    }
    pieces_.reset();
    aim(aim_);
    work_ += kWorkPerChange * words.count() + box.area();
}

void Annealer::aim(const Aim& aim) {
    aim_ = aim;
    contacts_ = keeps_apart() ? pieces_.contacts(false) : 0;
}

void Annealer::favour_waiting() {
    for (int& favour : favour_) favour -= favour / kFavourDecay;
    for (int word : waiting_) favour_[word] += kFavourStep;
}

int Annealer::value(int word) const {
    return aim_.word_value + aim_.letter_value * board_.words()[word].length + favour_[word] / 16;
}

bool Annealer::step() {
    changes_.clear();
    turns_.clear();
    gain_ = 0;
    crossings_before_ = board_.crossings();
    const int floor = -random_.decaying(aim_.temperature);

    const bool forced = !waiting_.empty() && random_.percent(kForcePercent);
    const Window window = forced ? force_in(waiting_[random_.below(waiting())]) : ruin_patch();
    const bool kept = rebuild(window, floor) && accept(floor);
    work_ += kWorkPerStep + kWorkPerChange * static_cast<int>(changes_.size());
    if (!kept) undo();
    return kept;
}

void Annealer::lift(int word) {
    changes_.push_back({word, board_.place(word)});
    gain_ -= value(word);
    board_.lift(word);
}

void Annealer::ruin(int word) {
    if (word < 0 || !board_.place(word)) return;
    const Place place = board_.place(word);
    lift(word);
    part_crossers(place, board_.words()[word].length);
}

// Between blocks, a lifted word can leave two of its crossers side by side, spelling nothing. One must go too.
void Annealer::part_crossers(Place place, int length) {
    if (board_.barred()) return;
    int previous = -1;
    int adjacent = -1;
    board_.for_each_crosser(place, length, [&](int k, int crosser) {
        if (k == adjacent && board_.place(previous) && board_.place(crosser)) {
            ruin(random_.below(2) ? previous : crosser);
        }
        previous = crosser;
        adjacent = k + 1;
    });
}

// Lifts the words that enter a small rectangle.
Window Annealer::ruin_patch() {
    const Box box = board_.box();
    int rows, cols, top, left;
    for (int attempt = 0; attempt < 4 && changes_.empty(); ++attempt) {
    rows = random_.between(1, kPatchSide);
    cols = random_.between(1, kPatchSide);
    top = random_.between(1 - rows, box.rows - 1);
    left = random_.between(1 - cols, box.cols - 1);
    const int bottom = std::min(box.rows, top + rows), right = std::min(box.cols, left + cols);
    top = std::max(0, top), left = std::max(0, left);
    const auto hit = [&](int, int word) { ruin(word); };
    for (int row = top; row < bottom; ++row) board_.for_each_crosser({kAcross, row, left}, right - left, hit);
    for (int col = left; col < right; ++col) board_.for_each_crosser({kDown, col, top}, bottom - top, hit);
    }
    return {top + rows / 2, left + cols / 2, kNearReach};
}

// Puts a waiting word at a random place, and lifts whatever is in its way.
Window Annealer::force_in(int word) {
    const Box box = board_.box();
    const Word& text = board_.words()[word];
    int direction = random_.below(2);
    if (text.length > box.line_length(direction)) direction = !direction;
    const Place place{direction, random_.below(box.lines(direction)),
                      random_.between(0, box.line_length(direction) - text.length)};
    const int margin = !board_.barred();
    const int end = place.start + text.length;
    for (int position = std::max(0, place.start - margin); position < std::min(end + margin, box.line_length(direction)); ++position) {
        const bool within = position >= place.start && position < end;
        const int crosser = board_.word_at(!direction, position, place.line);
        const bool crosses = within && crosser >= 0 && board_.letter_of(crosser, place.line) == text.letters[position - place.start];
        const int side = within ? margin : 0;
        for (int line = std::max(0, place.line - side); line <= std::min(place.line + side, box.lines(direction) - 1); ++line) {
            ruin(board_.word_at(direction, line, position));
            if (!crosses || !board_.place(crosser)) ruin(board_.word_at(!direction, position, line));
        }
    }
    board_.put(word, place);
    changes_.push_back({word, Place{}});
    gain_ += value(word);
    const int middle = place.start + text.length / 2;
    return direction == kAcross ? Window{place.line, middle, kNearReach} : Window{middle, place.line, kNearReach};
}

// Offers a place to the lifted words and some waiting ones. False if the move is sure to fall below the floor.
bool Annealer::rebuild(Window window, int floor) {
    const int noise = random_.percent(kSortedPercent) ? kOrderNoise : kOrderNoiseWide;
    const auto enlist = [&](int word, bool lifted) {
        if (board_.place(word)) return;
        const Turn turn{word, value(word) + random_.below(noise) + (lifted ? 0 : kWaitingFirst), lifted};
        auto at = turns_.insert(turns_.end(), turn);
        for (; at != turns_.begin() && at[-1].urgency < turn.urgency; --at) *at = at[-1];
        *at = turn;
    };
    for (const Change& change : changes_) enlist(change.word, true);
    const int sample = std::min(waiting(), kWaitingSample);
    random_.draw(waiting_, sample);
    for (int k = 0; k < sample; ++k) enlist(waiting_[k], false);

    const Window far{window.row, window.col, kFarReach};
    for (int pass = 0; pass < kPasses; ++pass) {
        std::size_t left = 0, retry = 0;
        for (const Turn turn : turns_) {
            if (try_to_place(turn.word, Fit::kCrossing, turn.lifted ? far : window)) {
                if (!turn.lifted) changes_.push_back({turn.word, Place{}});
                retry = left;
            } else {
                turns_[left++] = turn;
            }
        }
        turns_.resize(left);
        if (aim_.islands && left > 0 && (retry == 0 || pass > 0)) {
            const Turn turn = turns_.front();
            if (try_to_place(turn.word, Fit::kApart, window)) {
                if (!turn.lifted) changes_.push_back({turn.word, Place{}});
                turns_.erase(turns_.begin());
                retry = left - 1;
            }
        }
        if (retry == 0) break;
        if (!aim_.islands) turns_.resize(retry);
    }
    return !board_.starves_phrase();
}

bool Annealer::try_to_place(int word, Fit fit, Window window) {
    work_ += kWorkPerScan;
    const Place place = board_.find_place(word, fit, window, random_);
    if (!place) return false;
    board_.put(word, place);
    gain_ += value(word);
    return true;
}

bool Annealer::accept(int floor) {
    std::erase_if(changes_, [&](const Change& change) { return board_.place(change.word) == change.from; });
    if (changes_.empty()) return false;

    // Each test is dearer than the one before, so it runs only if the move can still be kept.
    int gain = gain_ + aim_.crossing_value * (board_.crossings() - crossings_before_) + piece_cost(pieces_.count()) +
               kContactCost * contacts_;
    if (gain < floor) return false;
    gain -= piece_cost(pieces_.count_after(changes_));
    work_ += kWorkPerCount;
    if (gain < floor) return false;
    const int contacts = keeps_apart() ? pieces_.contacts(true) : 0;
    if (gain - kContactCost * contacts < floor) return false;

    pieces_.commit();
    contacts_ = contacts;
    std::erase_if(waiting_, [&](int word) { return static_cast<bool>(board_.place(word)); });
    for (const Change& change : changes_) {
        if (!board_.place(change.word)) waiting_.push_back(change.word);
    }
    return true;
}

void Annealer::undo() {
    for (const Change& change : changes_) {
        if (board_.place(change.word)) board_.lift(change.word);
    }
    for (const auto& [word, from] : changes_) {
        if (from) board_.put(word, from);
    }
}

}  // namespace layout
