#include "search.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "budget.hpp"
#include "initial_layout.hpp"
#include "tuning.hpp"
#include "worker.hpp"

namespace cwkit::layout {
namespace {

// Fixed, and not the number of cores, since the result depends on it.
constexpr int WORKERS = 2;
// A shorter round is over before a thread has started.
constexpr std::int64_t THREAD_WORK = 200'000;

// The schedules, in percent of the budget, that try to meet tight limits in the fewest pieces, and
// those that then try in any way. Together they exceed the budget, since otherwise there is no
// result.
constexpr int PACKING_PERCENTS[] = {10, 30, 90, 90, 90};
constexpr int LOOSE_PACKING_PERCENTS[] = {10, 30, 60};
constexpr int TIMED_DIVISOR = 4;  // what to divide those by where time is the budget

// When the search for a layout around the homes ends: if it has one in the fewest pieces, if it has
// any, and if it has none.
constexpr Share KEEP_SHARE = percent(40);
constexpr Share KEEP_UNJOINED_SHARE = percent(80);
constexpr Share KEEP_UNFITTED_SHARE = percent(400);

constexpr Share JOIN_SHARE = percent(20);
constexpr Share LEAST_SHRINK_SHARE = percent(15);
constexpr Share CROSSINGS_SHARE = percent(4);

class Search {
public:
    Search(const Words& words, const Settings& settings, const Report& report)
        : words_(words),
          settings_(settings),
          report_(report),
          limit_(words.homes ? settings.limit
                             : Box{settings.limit.shorter(), settings.limit.longer()}),
          budget_(words.count(), settings.effort, settings.seconds),
          random_(settings.seed) {
        for (int number = 0; number < WORKERS; ++number) {
            workers_.emplace_back(words, settings.barred, limit_, number, random_.next());
        }
    }

    std::optional<Layout> run() { return words_.homes ? run_around_homes() : run_freely(); }

private:
    std::optional<Layout> run_freely() {
        const InitialLayout initial =
            make_initial_layout(words_, settings_.barred, limit_, random_, [&] { report(); });
        for (Worker& worker : workers_) worker.start(initial.places, {}, initial.box, initial.box);
        share_best();
        if (initial.box == limit_) fit();
        if (!best_) return std::nullopt;
        if (words_.count() > 1) {
            join(larger_box(initial.box, words_, limit_));
            shrink();
            add_crossings();
        }
        const Box limit = settings_.limit;
        if (best_->box.rows > limit.rows || best_->box.cols > limit.cols) best_->turn();
        return best_;
    }

    std::optional<Layout> run_around_homes() {
        keep();
        if (best_ && words_.homes - best_->cost.moved < words_.count()) {
            shrink();
            add_crossings();
        }
        return best_;
    }

    // Seeks the fewest pieces, and then the fewest moved words, in attempts that get longer.
    void keep() {
        const Schedule schedule = keeping(words_, settings_.barred);
        const auto done = [&] {
            if (budget_.out_of_time()) return true;
            if (joined()) return best_->cost.moved == 0 || budget_.spent() >= KEEP_SHARE;
            return budget_.spent() >= (best_ ? KEEP_UNJOINED_SHARE : KEEP_UNFITTED_SHARE);
        };
        for (int attempt = 0; attempt == 0 || !done(); ++attempt) {
            start_around_homes(attempt);
            const int steps = (1 + attempt / ATTEMPTS_PER_LENGTH) * COOLING_STEPS;
            for (int first = 0; first < steps && !done(); first += COOLING_STEPS) {
                round([&](Worker& worker) {
                    for (int step = first; step < first + COOLING_STEPS; ++step) {
                        worker.anneal(schedule.at(step, steps - 1),
                                      budget_.round_work() / COOLING_STEPS);
                    }
                });
            }
        }
    }

    // The workers take turns to start from all homes, from one piece, and from the best layout.
    void start_around_homes(int attempt) {
        for (int k = 0; k < WORKERS; ++k) {
            const int kind = (attempt + k) % 3;
            if (kind == 2 && best_) {
                const int margins = 2 * words_.longest;
                start_from_best(workers_[k], {std::min(best_->box.rows + margins, limit_.rows),
                                              std::min(best_->box.cols + margins, limit_.cols)});
            } else {
                const InitialLayout initial = make_layout_around_homes(
                    words_, settings_.barred, attempt_limit(), kind == 1, random_,
                    [&] { report(); });
                workers_[k].start(initial.places, initial.shift, initial.box, initial.box);
            }
        }
        share_best();
    }

    // As many other words may move and leave a smaller grid, so some attempts have less room.
    Box attempt_limit() {
        if (!joined() || !random_.percent(TIGHT_ATTEMPT_PERCENT)) return limit_;
        const std::int64_t area = best_->cost.area;
        const std::int64_t below = area - area * random_.below(TIGHT_REDUCTION_PERCENT) / 100;
        std::vector<Box> boxes = better_boxes(*best_, words_, limit_, below);
        std::erase_if(boxes, [&](Box box) { return !box.holds(words_.home_bounds.box()); });
        return boxes.empty() ? limit_ : boxes[random_.below(static_cast<int>(boxes.size()))];
    }

    void start_from_best(Worker& worker, Box box) {
        worker.start(best_->places, best_->shift, best_->box, box);
    }

    bool joined() const {
        return best_ && best_->cost.pieces == words_.fewest_pieces && !best_->cost.touching;
    }

    void fit() {
        const int divisor = budget_.timed() ? TIMED_DIVISOR : 1;
        for (int part : PACKING_PERCENTS) {
            anneal(packing(words_, settings_.barred, words_.fewest_pieces), percent(part) / divisor,
                   [&] { return joined(); });
        }
        for (int part : LOOSE_PACKING_PERCENTS) {
            anneal(loose_packing(words_, settings_.barred), percent(part) / divisor,
                   [&] { return best_.has_value(); });
        }
    }

    // Fewer pieces and a good shape come before area, so they are sought first, with room to move.
    void join(Box box) {
        const bool narrow = box.rows == limit_.rows;  // then a long shape may be forced
        const auto done = [&] { return joined() && (narrow || !best_->cost.oblong); };
        if (done()) return;
        for (Worker& worker : workers_) start_from_best(worker, box);
        anneal(joining(words_, settings_.barred), JOIN_SHARE, done);
    }

    void shrink() {
        const Share rest = std::max(WHOLE - CROSSINGS_SHARE - budget_.spent(), LEAST_SHRINK_SHARE);
        const Share share = rest * free_words(*best_, words_) / words_.count();
        const auto done = [&] {
            return better_boxes(*best_, words_, limit_, best_->cost.area).empty();
        };
        phase(share, done, [&](Worker& worker, Share used) {
            worker.shrink(packing(words_, settings_.barred, best_->cost.pieces),
                          budget_.round_work(), budget_.work_of(share - used));
        });
    }

    void add_crossings() {
        const Share share = budget_.timed() ? WHOLE - budget_.spent() : CROSSINGS_SHARE;
        for (Worker& worker : workers_) start_from_best(worker, best_->box);
        anneal(adding_crossings(words_, settings_.barred, best_->cost.pieces), share,
               [] { return false; });
    }

    // Runs one schedule in the boxes that the workers have.
    template <class Done>
    void anneal(const Schedule& schedule, Share share, Done done) {
        phase(share, done, [&](Worker& worker, Share used) {
            worker.anneal(schedule.at(used, share), budget_.round_work());
        });
    }

    // Runs rounds of job(worker, the part of the share used) until the share is spent or all is
    // done.
    template <class Done, class Job>
    void phase(Share share, Done done, Job job) {
        const Share begin = budget_.spent();
        for (Share used = 0; used < share && !done() && !budget_.out_of_time();
             used = budget_.spent() - begin) {
            round([&](Worker& worker) { job(worker, used); });
        }
    }

    // Workers share results only between rounds, so it makes no difference whether they run
    // together or in turn.
    template <class Job>
    void round(Job job) {
        // Offering both policies gives a thread where the system has one to spare.
        const bool threads = settings_.threads && budget_.round_work() >= THREAD_WORK;
        const auto policy =
            threads ? std::launch::async | std::launch::deferred : std::launch::deferred;
        std::vector<std::future<void>> others;
        for (int k = 1; k < WORKERS; ++k) {
            others.push_back(std::async(policy, job, std::ref(workers_[k])));
        }
        job(workers_[0]);
        for (auto& other : others) other.get();
        budget_.count_round();
        share_best();
        report();
    }

    void share_best() {
        for (const Worker& worker : workers_) {
            if (worker.best && (!best_ || worker.best->cost < best_->cost)) best_ = worker.best;
        }
        for (Worker& worker : workers_) worker.best = best_;
    }

    void report() const { report_(static_cast<double>(std::min(budget_.spent(), WHOLE)) / WHOLE); }

    const Words& words_;
    const Settings& settings_;
    const Report& report_;
    Box limit_;  // without homes it has no more rows than columns, like every box of the search
    Budget budget_;
    Random random_;
    std::deque<Worker> workers_;
    std::optional<Layout> best_;
};

}  // namespace

std::optional<Layout> search(const Words& words, const Settings& settings, const Report& report) {
    return Search(words, settings, report).run();
}

}  // namespace cwkit::layout
