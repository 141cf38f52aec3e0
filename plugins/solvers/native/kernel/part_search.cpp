#include "part_search.hpp"

#include "regions.hpp"
#include "restart_search.hpp"

namespace cwkit::fill {
namespace {

constexpr u64 MOST_STEPS = u64{1} << 50;
constexpr u64 MOST_FILLS = 4096;
constexpr std::size_t MOST_FILL_SYMBOLS = 1 << 20;

// Of a run's work, these shares at most go into tabulating regions, into finding a first fill with
// restarts, and into a last try at refuting a part that gave no fill.
constexpr u64 TABLE_SHARE = 4, FIRST_FILL_SHARE = 2, REFUTING_SHARE = 64,
              REFUTING_SHARE_OF_WHOLE = 8;

// One run of one part.
class Run {
public:
    Run(const Part& part, const RunOptions& options, const Poll& poll, Board& board)
        : options_(options),
          poll_([this, &poll] { return stopped_ = stopped_ || poll(); }),
          board_(board),
          translator_(part, board),
          work_(std::min(options.steps, MOST_STEPS) * MICROSECOND),
          work_limit_(board.work() + work_) {}

    PartResult search(ExhaustiveStrategy& strategy) && {
        if (!board_.viable() || !translator_.enter()) return {};
        const Board::Mark root = board_.mark();
        if (options_.first_only && search_with_restarts(work_ / FIRST_FILL_SHARE))
            return std::move(result_);
        board_.undo(root);
        search_exhaustively(strategy);
        // An unsatisfiable corner can cost the exhaustive search very long, while restarts soon
        // branch there first.
        if (result_.count == 0 && !result_.remaining.empty() && !options_.first_only) {
            board_.undo(root);
            search_with_restarts(
                work_ / (translator_.is_whole() ? REFUTING_SHARE_OF_WHOLE : REFUTING_SHARE));
        }
        return std::move(result_);
    }

private:
    // True if the attempts settled the result: there is no fill, or a first one was all it took.
    bool search_with_restarts(u64 work) {
        Random random(options_.seed);
        RestartSearch restarts(board_, random, poll_);
        Search::Outcome outcome = Search::Outcome::paused;
        for (u64 limit = board_.work() + work;
             outcome == Search::Outcome::paused && !stopped_ && board_.work() < limit;)
            outcome = restarts.attempt(limit);
        if (outcome == Search::Outcome::exhausted) {
            result_ = {};
            return true;
        }
        if (outcome == Search::Outcome::paused || !options_.first_only) return false;
        take_fills(1);
        result_.remaining = translator_.remaining_parts(restarts.search());
        return true;
    }

    void search_exhaustively(ExhaustiveStrategy& strategy) {
        const bool may_tabulate = !options_.keep_fills && !options_.first_only &&
                                  translator_.is_exact() && !board_.model().problem.max_shared;
        RegionTable table(board_, strategy, may_tabulate ? work_ / TABLE_SHARE : 0, poll_);
        if (!table.has_rows()) return;
        strategy.leave_out(table.cells());
        Search search(board_, strategy, poll_);
        search.start();
        while (!has_enough() && search.advance(work_limit_) == Search::Outcome::found)
            take_fills(table.completions(board_));
        result_.remaining = translator_.remaining_parts(search);
    }

    void take_fills(u32 count) {
        if (!translator_.holds_fill()) return;
        result_.count += count;
        if (!options_.keep_fills) return;
        board_.read(fill_);
        result_.fills += board_.model().problem.text(fill_);
        board_.charge(4 * fill_.size());
    }

    bool has_enough() const {
        if (options_.first_only) return result_.count > 0;
        return options_.keep_fills &&
               (result_.count >= MOST_FILLS || result_.fills.size() >= MOST_FILL_SYMBOLS);
    }

    const RunOptions& options_;
    bool stopped_ = false;
    const Poll poll_;
    Board& board_;
    PartTranslator translator_;
    const u64 work_, work_limit_;
    PartResult result_;
    Fill fill_;
};

}  // namespace

std::unique_ptr<PartSearch::Worker> PartSearch::take_worker() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        lock.unlock();
        return std::make_unique<Worker>(model_);
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
}

PartResult PartSearch::run(const Part& part, const RunOptions& options, const Poll& poll) {
    std::unique_ptr<Worker> worker = take_worker();
    worker->board.undo(worker->root);
    PartResult result = Run(part, options, poll, worker->board).search(worker->strategy);
    std::lock_guard lock(mutex_);
    idle_.push_back(std::move(worker));
    return result;
}

}  // namespace cwkit::fill
