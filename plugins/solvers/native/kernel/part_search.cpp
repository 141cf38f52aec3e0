#include "part_search.hpp"

#include "growing_search.hpp"
#include "order_choice.hpp"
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
// A first fill that is not easy is also grown. The two searches then take turns of this share of
// their work so far, and leave the exhaustive search a share of the run's.
constexpr u64 TURN_SHARE = 16, LEFT_SHARE = 4;

// One run of one part.
class Run {
public:
    Run(const Part& part, const RunOptions& options, const Poll& poll, Board& board)
        : part_(part),
          options_(options),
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
        strategy.follow(std::move(grown_));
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
        const bool grows = options_.first_only && work > GrowingSearch::EASY_WORK &&
                           GrowingSearch::suits(board_.model());
        Search::Outcome outcome =
            restarts.advance(board_.work() + (grows ? GrowingSearch::EASY_WORK : work));
        if (grows && outcome == Search::Outcome::paused) outcome = grow_beside(restarts);
        if (outcome == Search::Outcome::exhausted) {
            result_ = {};
            return true;
        }
        if (outcome == Search::Outcome::paused || !options_.first_only) return false;
        take_fills(1);
        result_.remaining = translator_.remaining_parts(restarts.search());
        return true;
    }

    // Returns the restarts' outcome. If a fill is grown first, it will guide the exhaustive search.
    Search::Outcome grow_beside(RestartSearch& restarts) {
        Board board(board_.model());
        PartTranslator(part_, board).enter();
        GrowingSearch growing(board, options_.seed, poll_);
        Search::Outcome outcome = Search::Outcome::paused;
        while (outcome == Search::Outcome::paused && !stopped_ &&
               board_.work() < work_limit_ - work_ / LEFT_SHARE) {
            const u64 before = board.work(), turn = MILLISECOND + before / TURN_SHARE;
            if (growing.advance(before + turn)) {
                board.read(grown_);
                break;
            }
            board_.charge(board.work() - before);
            outcome = restarts.advance(board_.work() + turn);
        }
        return outcome;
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

    const Part& part_;
    const RunOptions& options_;
    bool stopped_ = false;
    const Poll poll_;
    Board& board_;
    PartTranslator translator_;
    const u64 work_, work_limit_;
    PartResult result_;
    Fill fill_, grown_;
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

void PartSearch::give_order(Worker& worker, const Poll& poll) {
    std::lock_guard lock(mutex_);
    if (!order_) order_ = choose_order(worker.board, poll);
    worker.strategy.set_order(*order_);
    worker.has_order = true;
}

PartResult PartSearch::run(const Part& part, const RunOptions& options, const Poll& poll) {
    std::unique_ptr<Worker> worker = take_worker();
    worker->board.undo(worker->root);
    if (!options.first_only && !worker->has_order && worker->board.viable())
        give_order(*worker, poll);
    PartResult result = Run(part, options, poll, worker->board).search(worker->strategy);
    std::lock_guard lock(mutex_);
    idle_.push_back(std::move(worker));
    return result;
}

}  // namespace cwkit::fill
