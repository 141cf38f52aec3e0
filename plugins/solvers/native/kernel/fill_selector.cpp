#include "fill_selector.hpp"

#include <limits>

namespace cwkit::fill {
namespace {

// The dives have this long to themselves, which is enough for most grids.
constexpr u64 HEAD_START = 20 * MILLISECOND;
// The sweep gets RATIO times the dives' work once its end is within IN_SIGHT times the work so
// far, and until then the dives get RATIO times the sweep's.
constexpr u64 RATIO = 8;
constexpr double IN_SIGHT = 100;
// After this much work on one fill, a fill from the pool, or a variant of the last, will do.
constexpr u64 PATIENCE = 250 * MILLISECOND;
constexpr u32 MOST_POLISHED_CELLS = 2500;
// A fill that polishing does not improve is given up after this share of the work, at the least.
constexpr u64 TRIAL_SHARE = 20;

}  // namespace

Curator::Curator(std::shared_ptr<const Problem> problem, Options options, Poll poll)
    : problem_(std::move(problem)),
      options_(options),
      poll_(std::move(poll)),
      random_(options.seed) {}

double Curator::progress() const { return sweep_ ? sweep_->progress() : 0; }

std::optional<Fill> Curator::unfinished() const {
    return unfinished_ && !chosen_.count(*unfinished_) ? unfinished_ : std::nullopt;
}

std::optional<Fill> Curator::next() {
    if (ended_) return {};
    if (chosen_.size() >= options_.choice_fills) return next_listed();
    if (grader_) grader_->mark_down(latest_);
    else grader_.emplace(*problem_);
    std::optional<Fill> fill = next_choice();
    ended_ = !fill;
    if (ended_) return {};
    chosen_.insert(latest_ = *fill);
    if (sweep_) {
        std::vector<Fill>& pool = sweep_->pool;
        pool.erase(std::remove(pool.begin(), pool.end(), latest_), pool.end());
    }
    return fill;
}

std::optional<Fill> Curator::next_choice() {
    if (sweep_ && sweep_->finished()) return best_in_pool();
    poll_();
    Round round(*problem_, grader_->grading(), random_, poll_);
    if (!round.board.viable()) return {};
    std::optional<Fill> rough = find_rough(round);
    if (!rough || (sweep_ && sweep_->finished())) return rough;
    return improve(round, std::move(*rough));
}

// Any fill that has not been handed out, if there is one.
std::optional<Fill> Curator::find_rough(Round& round) {
    auto work = [&] { return round.board.work() + (sweep_ ? sweep_->work() : 0); };
    for (u64 start = work(), patience = PATIENCE;;) {
        poll_();
        const u64 before = round.board.work();
        const Search::Outcome outcome = round.diver.dive();
        const u64 spent = round.board.work() - before;
        dive_work_ += spent;
        if (outcome == Search::Outcome::exhausted) return {};
        if (outcome == Search::Outcome::found) {
            Fill fill;
            round.board.read(fill);
            if (!chosen_.count(fill)) return fill;
            round.diver.surface();
            sweep().advance(sweep().work() + RATIO * spent);  // it seems that there are few
        }
        give_sweep_its_turn();
        const bool impatient = work() - start >= patience;
        if (sweep_ && (sweep_->finished() || (impatient && !sweep_->pool.empty())))
            return best_in_pool();
        if (!impatient || chosen_.empty()) continue;
        patience *= 2;
        Fill variant = polish(round, latest_, polishing_work(), UNLIMITED).fill;
        if (!chosen_.count(variant)) return variant;
    }
}

// In a tight grid no patch has another refill, and it pays more to dive for other fills.
Fill Curator::improve(Round& round, Fill rough) {
    Board& board = round.board;
    const u64 end = board.work() + polishing_work();
    const u64 patience = std::max(polishing_work() / TRIAL_SHARE, 2 * board.work());
    Polisher::Result best{rough, std::numeric_limits<long long>::min(), false};
    while (board.work() < end) {
        Polisher::Result result = polish(round, rough, end - board.work(), patience);
        if (chosen_.count(result.fill) || (result.fill == best.fill && result.worth == best.worth))
            break;
        if (result.worth > best.worth) best = std::move(result);
        if (best.perfect) break;
        unfinished_ = best.fill;
        while (board.work() < end && round.diver.dive(end) != Search::Outcome::found) continue;
        if (board.work() < end) board.read(rough);
    }
    unfinished_.reset();
    return std::move(best.fill);
}

Polisher::Result Curator::polish(Round& round, Fill fill, u64 work, u64 patience) {
    round.diver.surface();
    Polisher polisher(round.board, random_, poll_);
    try {
        return polisher.polish(std::move(fill), work, patience);
    } catch (const std::exception&) {
        if (!unfinished_) unfinished_ = polisher.fill();
        throw;
    }
}

u64 Curator::polishing_work() const {
    return MICROSECOND * options_.polish * std::min(problem_->square_count, MOST_POLISHED_CELLS);
}

void Curator::give_sweep_its_turn() {
    if (dive_work_ < HEAD_START) return;
    sweep().advance(dive_work_ / RATIO);
    auto is_in_sight = [&] {
        return double(sweep_->work()) <=
               progress() * IN_SIGHT * double(sweep_->work() + dive_work_);
    };
    // Its lead is for proving that there is no fill, so it loses it once it has found one.
    auto allowance = [&] { return sweep_->pool.empty() ? RATIO * dive_work_ : dive_work_; };
    while (sweep_->can_advance() && sweep_->work() < allowance() && is_in_sight())
        sweep_->advance(sweep_->work() + MILLISECOND);
}

std::optional<Fill> Curator::best_in_pool() {
    std::optional<Fill> best;
    long long most = 0;
    for (const Fill& fill : sweep_->pool) {
        const long long worth = grader_->worth(fill);
        if (best && worth <= most) continue;
        best = fill;
        most = worth;
    }
    return best;
}

std::optional<Fill> Curator::next_listed() {
    // A sweep that has found nothing may be lost, so it gives way to one that starts at a fill.
    if (sweep_ && !sweep_->fruitful() && !sweep_->finished()) sweep_.reset();
    sweep(latest_).advance(UNLIMITED, 1);
    if (sweep_->pool.empty()) return {};
    Fill fill = std::move(sweep_->pool.back());
    sweep_->pool.pop_back();
    return fill;
}

Sweep& Curator::sweep(const Fill& guide) {
    if (!sweep_) sweep_ = std::make_unique<Sweep>(*problem_, chosen_, guide, poll_);
    return *sweep_;
}

}  // namespace cwkit::fill
