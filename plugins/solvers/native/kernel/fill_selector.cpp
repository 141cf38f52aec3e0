#include "fill_selector.hpp"

#include <limits>

namespace cwkit::fill {
namespace {

// The search with restarts runs alone for this long, which is enough for most grids.
constexpr u64 RESTARTS_ONLY_WORK = 20 * MILLISECOND;
// The exhaustive search gets WORK_RATIO times the work of the restarts once its estimated total is
// within NEAR_END times the work so far. Until then the ratio is the reverse.
constexpr u64 WORK_RATIO = 8;
constexpr double NEAR_END = 100;
// After this much work on one fill, a fill from the pool, or a variant of the last, will do.
constexpr u64 FALLBACK_WORK = 250 * MILLISECOND;
constexpr u32 MOST_IMPROVED_CELLS = 2500;
// A fill that local search does not improve is given up after this share of the work, at the least.
constexpr u64 STALL_SHARE = 20;

}  // namespace

FillSelector::FillSelector(std::shared_ptr<const Problem> problem, Options options, Poll poll)
    : problem_(std::move(problem)),
      options_(options),
      poll_(std::move(poll)),
      random_(options.seed) {}

double FillSelector::progress() const { return exhaustive_ ? exhaustive_->progress() : 0; }

std::optional<Fill> FillSelector::unfinished() const {
    return unfinished_ && !selected_.count(*unfinished_) ? unfinished_ : std::nullopt;
}

std::optional<Fill> FillSelector::next() {
    if (ended_) return {};
    if (selected_.size() >= options_.selected_fills) return next_listed();
    if (grader_) grader_->penalise(latest_);
    else grader_.emplace(*problem_);
    std::optional<Fill> fill = next_selected();
    ended_ = !fill;
    if (ended_) return {};
    selected_.insert(latest_ = *fill);
    if (exhaustive_) {
        std::vector<Fill>& pool = exhaustive_->pool;
        pool.erase(std::remove(pool.begin(), pool.end(), latest_), pool.end());
    }
    return fill;
}

std::optional<Fill> FillSelector::next_selected() {
    if (exhaustive_ && exhaustive_->finished()) return best_in_pool();
    poll_();
    Round round(*problem_, grader_->grading(), random_, poll_);
    if (!round.board.viable()) return {};
    std::optional<Fill> initial = find_initial(round);
    if (!initial || (exhaustive_ && exhaustive_->finished())) return initial;
    return improve(round, std::move(*initial));
}

// Any fill that has not been yielded, if there is one.
std::optional<Fill> FillSelector::find_initial(Round& round) {
    auto work = [&] { return round.board.work() + (exhaustive_ ? exhaustive_->work() : 0); };
    for (u64 start = work(), limit = FALLBACK_WORK;;) {
        poll_();
        const u64 before = round.board.work();
        const Search::Outcome outcome = round.restarts.attempt();
        const u64 spent = round.board.work() - before;
        restart_work_ += spent;
        if (outcome == Search::Outcome::exhausted) return {};
        if (outcome == Search::Outcome::found) {
            Fill fill;
            round.board.read(fill);
            if (!selected_.count(fill)) return fill;
            round.restarts.reset();
            // A repeat suggests that there are few fills.
            exhaustive().advance(exhaustive().work() + WORK_RATIO * spent);
        }
        advance_exhaustive();
        const bool overdue = work() - start >= limit;
        if (exhaustive_ && (exhaustive_->finished() || (overdue && !exhaustive_->pool.empty())))
            return best_in_pool();
        if (!overdue || selected_.empty()) continue;
        limit *= 2;
        Fill variant = search_locally(round, latest_, improving_work(), UNLIMITED).fill;
        if (!selected_.count(variant)) return variant;
    }
}

// In a tight grid no patch has another refill, and it pays more to restart and find other fills.
Fill FillSelector::improve(Round& round, Fill initial) {
    Board& board = round.board;
    const u64 end = board.work() + improving_work();
    const u64 stall_limit = std::max(improving_work() / STALL_SHARE, 2 * board.work());
    LocalSearch::Result best{initial, std::numeric_limits<long long>::min(), false};
    while (board.work() < end) {
        LocalSearch::Result result =
            search_locally(round, initial, end - board.work(), stall_limit);
        if (selected_.count(result.fill) ||
            (result.fill == best.fill && result.value == best.value))
            break;
        if (result.value > best.value) best = std::move(result);
        if (best.optimal) break;
        unfinished_ = best.fill;
        while (board.work() < end && round.restarts.attempt(end) != Search::Outcome::found)
            continue;
        if (board.work() < end) board.read(initial);
    }
    unfinished_.reset();
    return std::move(best.fill);
}

LocalSearch::Result FillSelector::search_locally(Round& round, Fill fill, u64 work,
                                                 u64 stall_limit) {
    round.restarts.reset();
    LocalSearch local_search(round.board, random_, poll_);
    try {
        return local_search.improve(std::move(fill), work, stall_limit);
    } catch (const std::exception&) {
        if (!unfinished_) unfinished_ = local_search.fill();
        throw;
    }
}

u64 FillSelector::improving_work() const {
    return MICROSECOND * options_.improve_steps *
           std::min(problem_->square_count, MOST_IMPROVED_CELLS);
}

void FillSelector::advance_exhaustive() {
    if (restart_work_ < RESTARTS_ONLY_WORK) return;
    exhaustive().advance(restart_work_ / WORK_RATIO);
    auto is_near_end = [&] {
        return double(exhaustive_->work()) <=
               progress() * NEAR_END * double(exhaustive_->work() + restart_work_);
    };
    // Its greater share is for proving that there is no fill, so that ends with the first fill.
    auto work_limit = [&] {
        return exhaustive_->pool.empty() ? WORK_RATIO * restart_work_ : restart_work_;
    };
    while (exhaustive_->can_advance() && exhaustive_->work() < work_limit() && is_near_end())
        exhaustive_->advance(exhaustive_->work() + MILLISECOND);
}

std::optional<Fill> FillSelector::best_in_pool() {
    std::optional<Fill> best;
    long long most = 0;
    for (const Fill& fill : exhaustive_->pool) {
        const long long value = grader_->value(fill);
        if (best && value <= most) continue;
        best = fill;
        most = value;
    }
    return best;
}

std::optional<Fill> FillSelector::next_listed() {
    // A search that has found nothing may be in a large subtree without fills, so it is replaced by
    // one that starts at a fill.
    if (exhaustive_ && !exhaustive_->found_any() && !exhaustive_->finished()) exhaustive_.reset();
    exhaustive(latest_).advance(UNLIMITED, 1);
    if (exhaustive_->pool.empty()) return {};
    Fill fill = std::move(exhaustive_->pool.back());
    exhaustive_->pool.pop_back();
    return fill;
}

ExhaustiveSearch& FillSelector::exhaustive(const Fill& guide) {
    if (!exhaustive_)
        exhaustive_ = std::make_unique<ExhaustiveSearch>(*problem_, selected_, guide, poll_);
    return *exhaustive_;
}

}  // namespace cwkit::fill
