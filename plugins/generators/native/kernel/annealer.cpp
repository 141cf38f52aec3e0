#include "annealer.hpp"

#include <algorithm>
#include <utility>

#include "tuning.hpp"

namespace cwkit::layout {

Annealer::Annealer(const Words& words, bool barred, std::uint64_t seed)
    : board_(words, barred), pieces_(board_), random_(seed), favour_(words.all.size()) {}

void Annealer::start(Box box, const std::vector<Place>& places) {
    const Words& words = board_.words();
    board_.reset(box);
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
    for (auto [place, length] : vacated)
        Ruin(board_, random_, changes_).part_crossers(place, length);

    waiting_.clear();
    for (int word = 0; word < words.count(); ++word) {
        if (!board_.place(word)) waiting_.push_back(word);
    }
    pieces_.reset();
    crossings_ = board_.crossings();
    work_ += box.area();
    aim(aim_);
}

void Annealer::aim(const Aim& aim) {
    aim_ = aim;
    open_ = board_.count_open();
    contacts_ = minds_contacts(pieces_.count()) ? pieces_.contacts(false) : 0;
}

bool Annealer::step() {
    if (++steps_ % kFavourEvery == 0) favour_waiting();
    work_ += kWorkPerStep;
    const int floor = -random_.decaying(aim_.temperature);

    changes_.clear();
    Ruin ruin(board_, random_, changes_);
    const int waiting = static_cast<int>(waiting_.size());
    const bool force = waiting > 0 && random_.percent(kForcePercent);
    const Window window =
        force ? ruin.force_in(waiting_[random_.below(waiting)]) : ruin.clear_patch(aim_.patch_side);
    ruin.lift_strays();
    gain_ = 0;
    for (const auto& [word, from] : changes_) gain_ += from ? -value(word) : value(word);

    line_up();
    const bool rebuilt = rebuild(window, floor);
    std::erase_if(changes_,
                  [&](Change change) { return board_.place(change.word) == change.from; });
    if (rebuilt && !changes_.empty() && !board_.starves_phrase() && accept(floor)) return true;
    undo();
    return false;
}

int Annealer::value(int word) const {
    const int for_length =
        aim_.length_value * board_.words()[word].relative_length / kAverageLength;
    return aim_.word_value + for_length + favour_[word] / kFavourPerPoint;
}

int Annealer::gain_so_far() const {
    return gain_ + aim_.crossing_value * (board_.crossings() - crossings_);
}

int Annealer::piece_cost(int pieces) const {
    return aim_.piece_cost * std::max(0, pieces - aim_.pieces);
}

bool Annealer::minds_contacts(int pieces) const {
    return board_.barred() && aim_.islands && aim_.contact_cost > 0 && pieces > 1;
}

// Words that are hard to place grow in value, until they push easier ones out.
void Annealer::favour_waiting() {
    for (int& favour : favour_) favour -= (favour + kFavourFade - 1) / kFavourFade;
    for (int word : waiting_) favour_[word] += aim_.favour;
    work_ += static_cast<int>(favour_.size()) / 4;
}

// Orders the lifted words and some waiting ones: the more valuable first, roughly.
void Annealer::line_up() {
    turns_.clear();
    const auto enlist = [&](int word, bool lifted) {
        if (board_.place(word)) return;
        const int urgency = value(word) + random_.below(kOrderNoise) + (lifted ? 0 : aim_.urgency);
        auto at = turns_.insert(turns_.end(), Turn{});
        for (; at != turns_.begin() && at[-1].urgency < urgency; --at) *at = at[-1];
        *at = {word, urgency, lifted};
    };
    for (const Change& change : changes_) enlist(change.word, true);
    const int sample = std::min(static_cast<int>(waiting_.size()), kWaitingSample);
    random_.draw(waiting_, sample);
    for (int k = 0; k < sample; ++k) enlist(waiting_[k], false);
}

// Offers each word in line a place. Gives up as soon as the move is unlikely to reach the floor.
bool Annealer::rebuild(Window patch, int floor) {
    // The waiting words found no place before, so only the ruined patch is worth a look for them.
    const Window wide{patch.row, patch.col, kFarReach};
    int hope = kHope + piece_cost(pieces_.count());
    for (const Turn turn : turns_) hope += turn.lifted ? value(turn.word) + kHopePerWord : 0;

    std::size_t failed = 0;
    std::size_t overtaken = 0;  // those that failed before another was placed, which they may cross
    for (const Turn turn : turns_) {
        if (gain_so_far() + hope < floor) return false;
        if (turn.lifted) hope -= value(turn.word) + kHopePerWord;
        const Fit fit = board_.empty() ? Fit::kApart : Fit::kCrossing;
        if (try_to_place(turn, fit, turn.lifted ? wide : patch)) {
            overtaken = failed;
        } else {
            turns_[failed++] = turn;
        }
    }

    bool may_stand_apart = aim_.islands;
    for (std::size_t k = 0; k < (aim_.islands ? failed : overtaken); ++k) {
        const Turn turn = turns_[k];
        if (try_to_place(turn, Fit::kCrossing, patch) || !may_stand_apart) continue;
        if (try_to_place(turn, Fit::kApart, patch))
            may_stand_apart = random_.percent(kMoreIslandsPercent);
    }
    return true;
}

bool Annealer::try_to_place(Turn turn, Fit fit, Window window) {
    const Place place = board_.find_place(turn.word, fit, window, random_);
    if (!place) return false;
    board_.put(turn.word, place);
    gain_ += value(turn.word);
    if (!turn.lifted) changes_.push_back({turn.word, Place{}});
    return true;
}

// Keeps the move if it reaches the floor. Each term costs more to work out than the one before.
bool Annealer::accept(int floor) {
    const int open = aim_.open_value ? board_.count_open() : open_;
    int gain = gain_so_far() + aim_.open_value * (open - open_) + piece_cost(pieces_.count()) +
               aim_.contact_cost * contacts_;
    if (gain < floor) return false;
    const int pieces = pieces_.count_after(changes_);
    gain -= piece_cost(pieces);
    if (gain < floor) return false;
    const int contacts = minds_contacts(pieces) ? pieces_.contacts(true) : 0;
    if (gain - aim_.contact_cost * contacts < floor) return false;

    pieces_.commit();
    crossings_ = board_.crossings();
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
        if (board_.place(change.word)) board_.lift(change.word);
    }
    for (const auto& [word, from] : changes_) {
        if (from) board_.put(word, from);
    }
}

}  // namespace cwkit::layout
