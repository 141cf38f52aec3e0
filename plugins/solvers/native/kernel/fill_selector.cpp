#include "fill_selector.hpp"

#include <limits>

namespace cwkit::fill {
namespace {

// The search with restarts runs alone for this long, which is enough for most grids.
constexpr u64 RESTARTS_ONLY_WORK = 20 * MILLISECOND;
// In a tight grid, each grower's turn is this share of the work so far. The restarts' is half that.
constexpr u64 TURN_SHARE = 32;
constexpr u32 GROWERS = 2;
// The exhaustive search gets as much work as the others if it seems to need NEAR_END times theirs
// to end. It gets more if it is nearer and less if not, by a factor of up to WORK_RATIO.
constexpr double NEAR_END = 10, WORK_RATIO = 8;
// After this much work on one fill, a fill from the pool, or a variant of the last, will do.
constexpr u64 FALLBACK_WORK = 250 * MILLISECOND;
constexpr u32 MOST_IMPROVED_CELLS = 2500;
// A fill that local search does not improve is given up after this share of the work, at the least.
constexpr u64 STALL_SHARE = 20;

}  // namespace

FillSelector::FillSelector(std::shared_ptr<const Problem> problem, Options options, Poll poll)
    : problem_(std::move(problem)),
      options_(options),
      team_(options.threads, std::move(poll)),
      random_(options.seed) {}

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
    auto work = [&] { return finding_work_ + (exhaustive_ ? exhaustive_->work() : 0); };
    for (u64 start = work(), limit = FALLBACK_WORK;;) {
        poll_();
        const u64 before = finding_work_;
        Fill fill;
        const Search::Outcome outcome = take_turns(round, fill);
        if (outcome == Search::Outcome::exhausted) return {};
        if (outcome == Search::Outcome::found) {
            if (!selected_.count(fill)) return fill;
            round.restarts.reset();
            // A repeat suggests that there are few fills.
            exhaustive().advance(exhaustive().work() + u64(WORK_RATIO) * (finding_work_ - before));
        }
        if (round.growers.empty()) advance_exhaustive(UNLIMITED);
        if (exhaustive_) progress_ = exhaustive_->progress();
        const bool overdue = work() - start >= limit;
        if (exhaustive_ && (exhaustive_->finished() || (overdue && !exhaustive_->pool.empty())))
            return best_in_pool();
        if (!overdue || selected_.empty()) continue;
        limit *= 2;
        Fill variant = search_locally(round, latest_, improving_work(), UNLIMITED).fill;
        if (!selected_.count(variant)) return variant;
    }
}

// The searches share nothing within a turn, and their results are read in a fixed order after it.
// So it makes no difference which thread runs which.
Search::Outcome FillSelector::take_turns(Round& round, Fill& fill) {
    auto work = [&] {
        u64 total = round.board.work();
        for (const Grower& grower : round.growers) total += grower.board.work();
        return total;
    };
    const u64 before = work(), turn = before / TURN_SHARE;
    Search::Outcome outcome = Search::Outcome::paused;
    if (before < round.easy_until || !GrowingSearch::suits(round.model)) {
        outcome = round.restarts.attempt();
    } else {
        while (round.growers.size() < GROWERS)
            round.growers.emplace_back(round.model, random_.next(), poll_);
        std::vector<Team::Task> tasks;
        tasks.push_back([&] { advance_exhaustive(u64(WORK_RATIO) * GROWERS * turn); });
        for (Grower& grower : round.growers)
            tasks.push_back(
                [&] { grower.found = grower.search.advance(grower.board.work() + turn); });
        tasks.push_back([&] { outcome = round.restarts.advance(round.board.work() + turn / 2); });
        team_.run(tasks);
    }
    finding_work_ += work() - before;
    if (outcome == Search::Outcome::found) round.board.read(fill);
    for (const Grower& grower : round.growers) {
        if (outcome != Search::Outcome::paused || !grower.found) continue;
        grower.board.read(fill);
        outcome = Search::Outcome::found;
    }
    if (outcome == Search::Outcome::found) round.growers.clear();
    return outcome;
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

void FillSelector::advance_exhaustive(u64 most_work) {
    if (finding_work_ < RESTARTS_ONLY_WORK) return;
    ExhaustiveSearch& search = exhaustive();
    auto is_due = [&] {
        // Its greater share is for proving that there is no fill, so that ends with the first fill.
        const double others = double(finding_work_), most = search.pool.empty() ? WORK_RATIO : 1;
        const double ratio = NEAR_END * others / (1 + search.work_left());
        return double(search.work()) < others * std::clamp(ratio, 1 / WORK_RATIO, most);
    };
    for (u64 start = search.work();
         search.can_advance() && search.work() - start < most_work && is_due();)
        search.advance(search.work() + MILLISECOND);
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
