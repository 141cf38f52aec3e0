#include "search.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>

#include "draft.hpp"
#include "lane.hpp"
#include "tuning.hpp"

namespace layout {
namespace {

// Effort is shared out in parts of this whole.
constexpr std::int64_t kWhole = 1'000'000;
constexpr std::int64_t percent(int share) { return kWhole * share / 100; }

std::int64_t usual_work(const Words& words) {
    const std::int64_t count = words.count();
    return std::min({count * count * count * kWorkTiny, kWorkBase + count * kWorkPerWord, std::int64_t{kWorkMost}}) * 1000;
}

class Search {
public:
    Search(const Words& words, const Settings& settings, const Report& report)
        : words_(words), settings_(settings), report_(report), random_(settings.seed),
          limit_{settings.limit.shorter(), settings.limit.longer()},
          budget_(std::max<std::int64_t>(usual_work(words) * settings.effort / 100, 1000)) {
        for (int lane = 0; lane < kLanes; ++lane) lanes_.emplace_back(words, settings.barred, limit_, random_.next());
    }

    std::optional<Layout> run() {
        const Draft draft = make_draft(words_, settings_.barred, limit_, random_, [&] { report(); });
        for (Lane& lane : lanes_) lane.start(draft.box, draft.places);
        round(joining(), 0, false);
        if (draft.box == limit_) fit();
        if (!best_) return std::nullopt;
        join(draft.box);
        shrink();
        polish();
        if (best_->box.rows > settings_.limit.rows || best_->box.cols > settings_.limit.cols) best_->turn();
        return best_;
    }

private:
    int letter_value() const { return std::max(1, kLetterValue * 7 * words_.count() / words_.letter_count); }
    Aim packing(int pieces) const {
        return {0, kWordValue, letter_value(), kCrossingValue, kPieceCost, pieces, pieces > 1 || kIslands};
    }
    Aim fitting() const { return {0, 100, letter_value(), 30, 0, words_.count(), true}; }
    Aim joining() const { return {0, 400, letter_value(), kCrossingValue, 300, words_.fewest_pieces, true}; }

    bool joined() const { return best_ && best_->faults.pieces == words_.fewest_pieces && !best_->faults.touching; }

    // The limits are tight, so the effort goes into meeting them: in one piece if possible, else in any way.
    void fit() {
        do {
            anneal(packing(words_.fewest_pieces), kHot, kCold, percent(50), [&] { return joined(); });
            anneal(fitting(), kHot, kCold, percent(25), [&] { return best_.has_value(); });
        } while (!best_ && spent() < (settings_.seconds ? kWhole : 4 * kWhole));
    }

    void join(Box box) {
        const auto done = [&] { return joined() && (!best_->faults.oblong || box.rows == limit_.rows); };
        if (done()) return;
        for (Lane& lane : lanes_) lane.start_from(*best_, box);
        anneal(joining(), kHot, kCold, percent(20), done);
    }

    void shrink() {
        const std::int64_t share = std::max(kWhole * kPolishFrom / 1000 - spent(), percent(10));
        anneal(packing(best_->faults.pieces), kHot, kCold, share, [&] { return better_boxes(*best_, words_, limit_).empty(); }, true);
    }

    void polish() {
        for (Lane& lane : lanes_) lane.start_from(*best_, best_->box);
        Aim aim = packing(best_->faults.pieces);
        aim.word_value += 200;
        aim.piece_cost += 200;
        anneal(aim, kPolishTemperature, kPolishTemperature, kWhole - kWhole * kPolishFrom / 1000, [&] { return words_.count() == 1; });
    }

    template <class Done>
    void anneal(Aim aim, int hot, int cold, std::int64_t share, Done done, bool shrinking = false) {
        const std::int64_t begin = spent();
        for (std::int64_t now = begin; now < begin + share && !done(); now = spent()) {
            if (settings_.seconds && now >= kWhole) return;
            aim.temperature = hot + static_cast<int>((cold - hot) * (now - begin) / share);
            round(aim, std::min<std::int64_t>(kRoundWork, budget_ / 50), shrinking);
            report();
        }
    }

    // Lanes meet only between rounds, so it makes no difference whether they run together or in turn.
    void round(const Aim& aim, std::int64_t work, bool shrinking) {
        const auto policy = settings_.jobs > 1 && work >= kThreadWork ? std::launch::async | std::launch::deferred : std::launch::deferred;
        std::vector<std::future<void>> others;
        for (std::size_t k = 1; k < lanes_.size(); ++k) {
            others.push_back(std::async(policy, [&, k] { lanes_[k].run(aim, work, shrinking); }));
        }
        lanes_[0].run(aim, work, shrinking);
        for (auto& other : others) other.get();
        worked_ += work;

        for (const Lane& lane : lanes_) {
            if (lane.best && (!best_ || lane.best->faults < best_->faults)) best_ = lane.best;
        }
        for (Lane& lane : lanes_) lane.best = best_;
    }

    std::int64_t spent() const {
        if (!settings_.seconds) return worked_ * kWhole / budget_;
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began_;
        return elapsed.count() < *settings_.seconds ? static_cast<std::int64_t>(elapsed.count() / *settings_.seconds * kWhole) : kWhole;
    }

    void report() const { report_(static_cast<double>(std::min(spent(), kWhole)) / kWhole); }

    const Words& words_;
    const Settings& settings_;
    const Report& report_;
    Random random_;
    Box limit_;            // turned to have no more rows than columns, like every box of the search
    std::int64_t budget_;  // the work of each lane
    std::int64_t worked_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::deque<Lane> lanes_;
    std::optional<Layout> best_;
};

}  // namespace

std::optional<Layout> search(const Words& words, const Settings& settings, const Report& report) {
    return Search(words, settings, report).run();
}

}  // namespace layout
