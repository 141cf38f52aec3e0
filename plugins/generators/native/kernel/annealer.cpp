#include "annealer.hpp"

#include <algorithm>
#include <utility>

#include "tuning.hpp"

namespace cwkit::layout {

Annealer::Annealer(const Words& words, bool barred, std::uint64_t seed)
    : board_(words, barred), pieces_(board_), random_(seed), bonuses_(words.all.size()) {}

void Annealer::start(Box box, const std::vector<Place>& places, Shift shift) {
    const Words& words = board_.words();
    board_.reset(box, shift);
    std::vector<std::pair<Place, int>> vacated;  // the parts inside the box of words that stick out
    for (int word = 0; word < words.count(); ++word) {
        const auto [direction, line, start] = places[word];
        if (!places[word] || line < 0 || line >= box.lines(direction)) continue;
        const int first = std::max(0, start);
        const int inside = std::min(box.line_length(direction), start + words[word].length) - first;
        if (inside == words[word].length) {
            board_.put(word, places[word]);
        } else if (inside > 0) {
            vacated.push_back({{direction, line, first}, inside});
        }
    }
    ruin_.begin(true);
    for (auto [place, length] : vacated) ruin_.separate_crossers(place, length);

    waiting_.clear();
    for (int word = 0; word < words.count(); ++word) {
        if (!board_.place(word)) waiting_.push_back(word);
    }
    pieces_.reset();
    crossings_ = board_.crossings();
    moved_ = board_.moved();
    moved_pins_ = board_.moved_pins();
    work_ += box.area();
    set_parameters(parameters_);
}

void Annealer::set_parameters(const Parameters& parameters) {
    parameters_ = parameters;
    open_ = board_.count_open();
    contacts_ = counts_contacts(pieces_.count()) ? pieces_.contacts(false) : 0;
}

bool Annealer::step() {
    if (++steps_ % BONUS_EVERY == 0) update_bonuses();
    work_ += WORK_PER_STEP;
    const int threshold = -random_.decaying(parameters_.temperature);

    const Window window = ruin();
    if (board_.moved_pins() > moved_pins_ || (holds_homes() && board_.moved() > moved_)) {
        undo();
        return false;
    }
    gain_ = 0;
    for (const auto& [word, from] : changes_) {
        gain_ += (bool{board_.place(word)} - bool{from}) * value(word);
    }
    if (!holds_homes()) homing_ = random_.between(LEAST_HOMING_PERCENT, 100);

    order_candidates();
    const bool rebuilt = rebuild(window, threshold);
    std::erase_if(changes_,
                  [&](Change change) { return board_.place(change.word) == change.from; });
    if (rebuilt && !changes_.empty() && !board_.lacks_phrase_letters() && accept(threshold))
        return true;
    undo();
    return false;
}

// The first half of a move. Says where it was.
Window Annealer::ruin() {
    ruin_.begin(holds_homes());
    const int waiting = static_cast<int>(waiting_.size());
    const bool send_home = !holds_homes() && moved_ > 0 && random_.percent(SEND_HOME_PERCENT);
    Window window;
    if (const int word = send_home ? random_moved_word() : -1; word >= 0) {
        window = ruin_.send_home(word);
    } else if (waiting > 0 && random_.percent(FORCE_PERCENT)) {
        window = ruin_.force_in(waiting_[random_.below(waiting)]);
    } else {
        window = ruin_.clear_patch(parameters_.patch_side);
    }
    ruin_.remove_fragments();
    return window;
}

// One of the words that are not at home, or -1 if its home is outside the box.
int Annealer::random_moved_word() {
    const Words& words = board_.words();
    work_ += words.count();
    for (int word = 0, skip = random_.below(moved_);; ++word) {
        if (words[word].home && !board_.at_home(word) && skip-- == 0) {
            return board_.home_is_inside(word) ? word : -1;
        }
    }
}

bool Annealer::goes_home(int word) {
    const Word& text = board_.words()[word];
    if (!text.home || !(text.pinned || (!holds_homes() && random_.percent(homing_)))) return false;
    work_ += WORK_PER_SCAN;
    return board_.home_is_free(word);
}

int Annealer::value(int word) const {
    const int for_length =
        parameters_.length_value * board_.words()[word].relative_length / AVERAGE_LENGTH;
    return parameters_.word_value + for_length + bonuses_[word] / BONUS_PER_POINT;
}

int Annealer::gain_so_far() const {
    return gain_ + parameters_.crossing_value * (board_.crossings() - crossings_) +
           parameters_.home_value * (moved_ - board_.moved());
}

int Annealer::piece_cost(int pieces) const {
    return parameters_.piece_cost * std::max(0, pieces - parameters_.pieces);
}

bool Annealer::counts_contacts(int pieces) const {
    return board_.barred() && parameters_.new_pieces && parameters_.contact_cost > 0 && pieces > 1;
}

// Words that are hard to place grow in value, until they displace easier ones.
void Annealer::update_bonuses() {
    for (int& bonus : bonuses_) bonus -= (bonus + BONUS_DECAY - 1) / BONUS_DECAY;
    for (int word : waiting_) bonuses_[word] += parameters_.waiting_bonus;
    work_ += static_cast<int>(bonuses_.size()) / 4;
}

// Orders the removed words and some waiting ones: the more valuable first, roughly.
void Annealer::order_candidates() {
    candidates_.clear();
    const auto add = [&](int word, bool removed) {
        if (board_.place(word)) return;
        const int priority =
            value(word) + random_.below(ORDER_NOISE) + (removed ? 0 : parameters_.waiting_priority);
        std::int64_t packed = std::int64_t{priority} << 32 | word << 1 | int{removed};
        for (Candidate& other : candidates_) {  // an insertion sort without branches
            const std::int64_t higher = other.packed > packed ? other.packed : packed;
            packed ^= other.packed ^ higher;
            other.packed = higher;
        }
        candidates_.push_back({packed});
    };
    for (const Change& change : changes_) add(change.word, true);
    const int sample = std::min(static_cast<int>(waiting_.size()), WAITING_SAMPLE);
    if (sample < std::ssize(waiting_)) random_.draw(waiting_, sample);
    for (int k = 0; k < sample; ++k) add(waiting_[k], false);
}

// Tries to place each candidate. Gives up as soon as the move is unlikely to reach the threshold.
bool Annealer::rebuild(Window patch, int threshold) {
    // The waiting words found no place before, so only the cleared patch is searched for them.
    const Window wide{patch.row, patch.col, FAR_REACH};
    int possible_gain = POSSIBLE_GAIN + piece_cost(pieces_.count());
    const int gain_per_word = POSSIBLE_GAIN_PER_WORD + parameters_.home_value;
    for (const Candidate candidate : candidates_)
        possible_gain += candidate.removed() ? value(candidate.word()) + gain_per_word : 0;

    std::size_t failed = 0;
    std::size_t due = 0;  // those that failed before another was placed, which they may cross
    for (const Candidate candidate : candidates_) {
        if (gain_so_far() + possible_gain < threshold) return false;
        if (candidate.removed()) {
            possible_gain -= value(candidate.word()) + gain_per_word;
        } else if (all_back()) {
            return false;
        }
        const Fit fit = board_.empty() ? Fit::apart : Fit::crossing;
        if (try_to_place(candidate, fit, candidate.removed() ? wide : patch)) {
            due = failed;
        } else {
            candidates_[failed++] = candidate;
        }
    }
    candidates_.resize(failed);
    retry(due, patch);
    if (parameters_.new_pieces) begin_pieces(patch);
    return true;
}

// Goes round the candidates until each has failed since the last was placed.
void Annealer::retry(std::size_t due, Window patch) {
    for (std::size_t next = 0; due > 0 && !all_back();) {
        if (next == candidates_.size()) next = 0;
        if (try_to_place(candidates_[next], Fit::crossing, patch)) {
            candidates_.erase(candidates_.begin() + static_cast<std::ptrdiff_t>(next));
            due = candidates_.size();
        } else {
            ++next;
            --due;
        }
    }
}

// Puts candidates that cross nothing on their own, and others across those.
void Annealer::begin_pieces(Window patch) {
    bool begun = false, may_begin = true;
    for (const Candidate candidate : candidates_) {
        if (begun && try_to_place(candidate, Fit::crossing, patch)) continue;
        if (may_begin && try_to_place(candidate, Fit::apart, patch)) {
            begun = true;
            may_begin = random_.percent(MORE_PIECES_PERCENT);
        }
    }
}

// Whether the removed words are all where they were, which leaves no new room for waiting ones.
bool Annealer::all_back() const {
    const auto back = [&](Change change) { return board_.place(change.word) == change.from; };
    return !changes_.empty() && std::ranges::all_of(changes_, back);
}

bool Annealer::try_to_place(Candidate candidate, Fit fit, Window window) {
    const Place place = goes_home(candidate.word())
                            ? board_.home(candidate.word())
                            : board_.find_place(candidate.word(), fit, window, random_);
    if (!place) return false;
    board_.put(candidate.word(), place);
    gain_ += value(candidate.word());
    if (!candidate.removed()) changes_.push_back({candidate.word(), Place{}});
    return true;
}

// Keeps the move if it reaches the threshold. Each term costs more to work out than the one before.
bool Annealer::accept(int threshold) {
    const int open = parameters_.open_value ? board_.count_open() : open_;
    int gain = gain_so_far() + parameters_.open_value * (open - open_) +
               piece_cost(pieces_.count()) + parameters_.contact_cost * contacts_;
    if (gain < threshold) return false;
    const int pieces = pieces_.count_after(changes_);
    gain -= piece_cost(pieces);
    if (gain < threshold) return false;
    const int contacts = counts_contacts(pieces) ? pieces_.contacts(true) : 0;
    if (gain - parameters_.contact_cost * contacts < threshold) return false;

    pieces_.commit();
    crossings_ = board_.crossings();
    moved_ = board_.moved();
    moved_pins_ = board_.moved_pins();
    open_ = open;
    contacts_ = contacts;
    std::erase_if(waiting_, [&](int word) { return static_cast<bool>(board_.place(word)); });
    for (const Change& change : changes_) {
        if (!board_.place(change.word)) waiting_.push_back(change.word);
    }
    return true;
}

void Annealer::undo() {
    for (const Change& change : changes_) {
        if (board_.place(change.word)) board_.remove(change.word);
    }
    for (const auto& [word, from] : changes_) {
        if (from) board_.put(word, from);
    }
}

}  // namespace cwkit::layout
