#include "curator.hpp"

#include "diver.hpp"
#include "polisher.hpp"

namespace cwkit::fill {
namespace {

// The dives have this long to themselves, which is enough for most grids.
constexpr u64 HEAD_START = 20 * MILLISECOND;
// The sweep gets RATIO times the dives' work once its end is within so many times the work so
// far, and until then the dives get RATIO times the sweep's.
constexpr u64 RATIO = 8;
constexpr double IN_SIGHT = 100;
// After this much work on one fill, a fill from the pool, or a variant of the last, will do.
constexpr u64 PATIENCE = 250 * MILLISECOND;
constexpr std::size_t POOL_CELLS = 1 << 18;
constexpr u32 MOST_POLISHED_CELLS = 2500;

}  // namespace

Curator::Sweep::Sweep(const Problem& problem, const Poll& poll)
    : model(problem),
      board(model),
      strategy(model),
      search(board, strategy, poll),
      finished(!board.viable()) {
    search.start();
}

Curator::Curator(std::shared_ptr<const Problem> problem, Options options, Poll poll)
    : problem_(std::move(problem)),
      options_(options),
      poll_(std::move(poll)),
      random_(options.seed) {}

double Curator::progress() const { return sweep_ ? sweep_->search.progress() : 0; }

std::optional<Fill> Curator::next() {
    if (hopeless_) return {};
    if (chosen_.size() >= options_.choice_fills) return next_listed();
    if (!grader_) grader_.emplace(*problem_);
    else grader_->mark_down(latest_);
    std::optional<Fill> fill = next_choice();
    hopeless_ = !fill;
    if (!fill) return {};
    chosen_.insert(latest_ = *fill);
    pool_.erase(std::remove(pool_.begin(), pool_.end(), latest_), pool_.end());
    return fill;
}

std::optional<Fill> Curator::next_choice() {
    if (sweep_ && sweep_->finished) return best_in_pool();
    const Model model(*problem_, &grader_->grading());
    poll_();
    Board board(model);
    if (!board.viable()) return {};
    const Board::Mark root = board.mark();
    const u64 polish =
        u64{1000} * options_.polish * std::min(problem_->square_count, MOST_POLISHED_CELLS);
    auto unseen_from = [&](const Fill& rough) -> std::optional<Fill> {
        board.undo(root);
        Fill polished = Polisher(board, random_, poll_).polish(rough, polish);
        if (!chosen_.count(polished)) return polished;
        if (!chosen_.count(rough)) return rough;
        return {};
    };

    Diver diver(board, random_, poll_);
    for (u64 spent = 0, patience = PATIENCE;;) {
        const u64 before = board.work(), swept = sweep_ ? sweep_->board.work() : 0;
        poll_();
        Search::Outcome outcome = diver.dive();
        if (outcome == Search::Outcome::exhausted) return {};
        if (outcome == Search::Outcome::found) {
            Fill rough;
            board.read(rough);
            if (auto fill = unseen_from(rough)) return fill;
            sweep_until(swept + RATIO * (board.work() - before), NONE);
        }
        dive_work_ += board.work() - before;
        give_sweep_its_turn();
        if (sweep_ && sweep_->finished) return best_in_pool();
        spent += board.work() - before + (sweep_ ? sweep_->board.work() - swept : 0);
        if (spent < patience) continue;
        if (!pool_.empty()) return unseen_from(*best_in_pool());
        if (chosen_.empty()) continue;
        patience *= 2;
        if (auto fill = unseen_from(latest_)) return fill;
    }
}

void Curator::give_sweep_its_turn() {
    if (dive_work_ < HEAD_START) return;
    sweep_until(dive_work_ / RATIO, NONE);
    // In slices, since the estimate may prove wrong.
    while (!sweep_->finished && sweep_->board.work() < dive_work_ * RATIO &&
           pool_.size() * problem_->cell_count() < POOL_CELLS) {
        const double swept = double(sweep_->board.work());
        if (swept > progress() * IN_SIGHT * (swept + double(dive_work_))) break;
        if (!pool_.empty() && sweep_->board.work() > dive_work_ + PATIENCE) break;
        sweep_until(sweep_->board.work() + MILLISECOND, NONE);
    }
}

void Curator::sweep_until(u64 work_limit, std::size_t pool_size) {
    if (!sweep_) sweep_ = std::make_unique<Sweep>(*problem_, poll_);
    pool_size = std::min(pool_size, 1 + POOL_CELLS / std::max(1u, problem_->cell_count()));
    while (!sweep_->finished && sweep_->board.work() < work_limit && pool_.size() < pool_size) {
        Search::Outcome outcome = sweep_->search.advance(work_limit);
        sweep_->finished = outcome == Search::Outcome::exhausted;
        if (outcome != Search::Outcome::found) continue;
        sweep_->fruitful = true;
        Fill fill;
        sweep_->board.read(fill);
        if (!chosen_.count(fill)) pool_.push_back(std::move(fill));
    }
}

std::optional<Fill> Curator::best_in_pool() {
    const Fill* best = nullptr;
    long long most = 0;
    for (const Fill& fill : pool_) {
        long long worth = grader_->worth(fill);
        if (best && worth <= most) continue;
        best = &fill;
        most = worth;
    }
    if (!best) return {};
    return *best;
}

std::optional<Fill> Curator::next_listed() {
    if (!sweep_ || (!sweep_->fruitful && !sweep_->finished)) {
        // A sweep that has found nothing may be lost, so start one from a fill that is known.
        sweep_ = nullptr;
        sweep_ = std::make_unique<Sweep>(*problem_, poll_);
        sweep_->strategy.follow(latest_);
    }
    sweep_until(UNLIMITED, 1);
    if (pool_.empty()) return {};
    Fill fill = std::move(pool_.back());
    pool_.pop_back();
    return fill;
}

}  // namespace cwkit::fill
