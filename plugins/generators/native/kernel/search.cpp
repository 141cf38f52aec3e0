#include "search.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "budget.hpp"
#include "initial_layout.hpp"
#include "worker.hpp"
#include "tuning.hpp"

namespace cwkit::layout {
namespace {

// Fixed, and not the number of cores, since the result depends on it.
constexpr int kLanes = 2;
// A shorter round is over before a thread has started.
constexpr std::int64_t kThreadWork = 200'000;

// The coolings, in percent of the budget, that try to meet tight limits in the fewest pieces, and
// those that then try in any way. Together they overspend: a fit is worth the wait.
constexpr int kPackings[] = {10, 30, 90, 90, 90};
constexpr int kCrammings[] = {10, 30, 60};
constexpr int kOverspending = 4;  // what to divide those by where time is the budget

constexpr Share kJoinShare = percent(20);
constexpr Share kLeastShrinkShare = percent(15);
constexpr Share kPolishShare = percent(4);

class Search {
public:
    Search(const Words& words, const Settings& settings, const Report& report)
        : words_(words),
          settings_(settings),
          report_(report),
          limit_{settings.limit.shorter(), settings.limit.longer()},
          budget_(words.count(), settings.effort, settings.seconds),
          random_(settings.seed) {
        for (int number = 0; number < kLanes; ++number) {
            lanes_.emplace_back(words, settings.barred, limit_, number, random_.next());
        }
    }

    std::optional<Layout> run() {
        const Draft draft =
            make_draft(words_, settings_.barred, limit_, random_, [&] { report(); });
        for (Lane& lane : lanes_) lane.start(draft.places, draft.box, draft.box);
        share_best();
        if (draft.box == limit_) fit();
        if (!best_) return std::nullopt;
        if (words_.count() > 1) {
            join(larger_box(draft.box, words_, limit_));
            shrink();
            polish();
        }
        const Box limit = settings_.limit;
        if (best_->box.rows > limit.rows || best_->box.cols > limit.cols) best_->turn();
        return best_;
    }

private:
    bool joined() const {
        return best_ && best_->faults.pieces == words_.fewest_pieces && !best_->faults.touching;
    }

    void fit() {
        const int divisor = budget_.timed() ? kOverspending : 1;
        for (int part : kPackings) {
            hold(packing(words_, settings_.barred, words_.fewest_pieces), percent(part) / divisor,
                 [&] { return joined(); });
        }
        for (int part : kCrammings) {
            hold(cramming(words_, settings_.barred), percent(part) / divisor,
                 [&] { return best_.has_value(); });
        }
    }

    // Fewer pieces and a good shape come before area, so they are sought first, with room to move.
    void join(Box box) {
        const bool narrow = box.rows == limit_.rows;  // then a long shape may be forced
        const auto done = [&] { return joined() && (narrow || !best_->faults.oblong); };
        if (done()) return;
        for (Lane& lane : lanes_) lane.start(best_->places, best_->box, box);
        hold(joining(words_, settings_.barred), kJoinShare, done);
    }

    void shrink() {
        const Share share = std::max(kWhole - kPolishShare - budget_.spent(), kLeastShrinkShare);
        const auto done = [&] {
            return better_boxes(*best_, words_, limit_, best_->faults.area).empty();
        };
        phase(share, done, [&](Lane& lane, Share used) {
            lane.shrink(packing(words_, settings_.barred, best_->faults.pieces),
                        budget_.round_work(), budget_.work_of(share - used));
        });
    }

    void polish() {
        const Share share = budget_.timed() ? kWhole - budget_.spent() : kPolishShare;
        for (Lane& lane : lanes_) lane.start(best_->places, best_->box, best_->box);
        hold(polishing(words_, settings_.barred, best_->faults.pieces), share,
             [] { return false; });
    }

    // One cooling in the boxes that the lanes have.
    template <class Done>
    void hold(const Cooling& cooling, Share share, Done done) {
        phase(share, done, [&](Lane& lane, Share used) {
            lane.hold(cooling.at(used, share), budget_.round_work());
        });
    }

    // Runs rounds of job(lane, the part of the share used) until the share is spent or all is done.
    // Lanes meet only between rounds, so it makes no difference whether they run together or in
    // turn.
    template <class Done, class Job>
    void phase(Share share, Done done, Job job) {
        // Offering both policies gives a thread where the system has one to spare.
        const bool threads = settings_.threads && budget_.round_work() >= kThreadWork;
        const auto policy =
            threads ? std::launch::async | std::launch::deferred : std::launch::deferred;
        const Share begin = budget_.spent();
        for (Share used = 0; used < share && !done() && !budget_.out_of_time();
             used = budget_.spent() - begin) {
            std::vector<std::future<void>> others;
            for (int k = 1; k < kLanes; ++k) {
                others.push_back(std::async(policy, job, std::ref(lanes_[k]), used));
            }
            job(lanes_[0], used);
            for (auto& other : others) other.get();
            budget_.pay_round();
            share_best();
            report();
        }
    }

    void share_best() {
        for (const Lane& lane : lanes_) {
            if (lane.best && (!best_ || lane.best->faults < best_->faults)) best_ = lane.best;
        }
        for (Lane& lane : lanes_) lane.best = best_;
    }

    void report() const {
        report_(static_cast<double>(std::min(budget_.spent(), kWhole)) / kWhole);
    }

    const Words& words_;
    const Settings& settings_;
    const Report& report_;
    Box limit_;  // turned to have no more rows than columns, like every box of the search
    Budget budget_;
    Random random_;
    std::deque<Lane> lanes_;
    std::optional<Layout> best_;
};

}  // namespace

std::optional<Layout> search(const Words& words, const Settings& settings, const Report& report) {
    return Search(words, settings, report).run();
}

}  // namespace cwkit::layout
