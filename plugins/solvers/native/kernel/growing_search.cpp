#include "growing_search.hpp"

namespace cwkit::fill {
namespace {

// An attempt sets up the whole grid, which in a larger one would be most of the work.
constexpr u32 MOST_SQUARES = 5000;
constexpr u64 WORK_PER_CELL = 100;
constexpr float NOISE = 3;  // high, so that attempts at the same patch differ
constexpr u64 PLANNING_WORK = 5 * MILLISECOND;
// Each attempt that leaves cells empty gives the next more work, and allows it a larger patch.
constexpr u64 FIRST_ATTEMPT_WORK = MILLISECOND, ATTEMPT_GROWTH = 20;  // by one part in so many
constexpr float FIRST_PATCH = 30, LARGEST_PATCH = 450, PATCH_GROWTH = 1.25f;  // in cells
constexpr float LEAST_PATCH_SIDE = 0.4f;  // as a share of that of the largest allowed
constexpr float MOST_FRESH_SHARE = 0.4f;  // of a patch; its other cells try their old letters first
// A stage that takes too long is blamed on the plan. The next plan gets half as long again.
constexpr u64 FIRST_STAGE_LIMIT = 500 * MILLISECOND;

}  // namespace

bool GrowingSearch::suits(const Model& model) { return model.problem.square_count <= MOST_SQUARES; }

GrowingSearch::GrowingSearch(Board& board, u64 seed, const Poll& poll)
    : board_(board),
      model_(board.model()),
      root_(board.mark()),
      poll_(poll),
      random_(seed),
      greedy_(model_, random_, NOISE),
      search_(board, *this, poll),
      patch_(model_),
      stage_limit_(FIRST_STAGE_LIMIT) {}

bool GrowingSearch::advance(u64 work_limit) {
    if (kept_.empty()) start_afresh();
    if (plan_.cells.empty()) return true;
    while (board_.work() < work_limit) {
        if (!attempt_end_ && !begin_attempt()) continue;
        const Search::Outcome outcome = search_.advance(std::min(work_limit, *attempt_end_));
        if (outcome == Search::Outcome::paused && board_.work() < *attempt_end_) return false;
        end_attempt();
        if (outcome != Search::Outcome::found) continue;
        auto is_fixed = [&](u32 cell) { return is_single(board_.letters(cell)); };
        if (std::all_of(plan_.cells.begin(), plan_.cells.end(), is_fixed)) return true;
        attempt_work_ = FIRST_ATTEMPT_WORK;
        largest_patch_ = 0;
    }
    return false;
}

void GrowingSearch::start_afresh() {
    board_.undo(root_);
    plan_ = make_plan(board_, random_, PLANNING_WORK);
    stage_ = 0;
    stage_start_ = board_.work();
    wanted_.assign(model_.cells.size(), false);
    kept_.assign(model_.cells.size(), EMPTY);
    attempt_work_ = FIRST_ATTEMPT_WORK;
    largest_patch_ = 0;
}

// False if the letters round the patch do not fit together.
bool GrowingSearch::begin_attempt() {
    if (board_.work() - stage_start_ > stage_limit_) {
        stage_limit_ += stage_limit_ / 2;
        start_afresh();
    }
    board_.undo(root_);
    board_.charge(WORK_PER_CELL * model_.cells.size());
    const u32 seed = pick_empty_cell();
    const float side = LEAST_PATCH_SIDE + (1 - LEAST_PATCH_SIDE) * random_.fraction();
    patch_.grow(board_, model_.cells[seed][0].slot, u32(largest_patch_ * side * side), random_);
    largest_patch_ = std::clamp(largest_patch_ * PATCH_GROWTH, FIRST_PATCH, LARGEST_PATCH);
    for (u32 cell : plan_.cells)
        if (kept_[cell] != EMPTY && !patch_.has_cell(cell)) board_.limit(cell, only(kept_[cell]));
    if (!board_.propagate()) return false;
    collect_cells(seed);
    greedy_.confine_to(cells_);
    greedy_.decay_failures(patch_.region().slots);
    prefer_outer_letters();
    most_filled_ = -1;
    attempt_end_ = board_.work() + attempt_work_;
    attempt_work_ += attempt_work_ / ATTEMPT_GROWTH;
    search_.start();
    return true;
}

// One of the stages so far. If they have none, the next stage begins.
u32 GrowingSearch::pick_empty_cell() {
    std::vector<u32> empty;
    for (u32 at = 0; at < plan_.cells.size(); at++) {
        while (at == plan_.stage_ends[stage_]) {
            if (!empty.empty()) return empty[random_.below(int(empty.size()))];
            stage_++;
            stage_start_ = board_.work();
        }
        wanted_[plan_.cells[at]] = true;
        if (kept_[plan_.cells[at]] == EMPTY) empty.push_back(plan_.cells[at]);
    }
    return empty[random_.below(int(empty.size()))];
}

// The wanted cells of the patch, and the open ones that slots join to those or to the seed.
void GrowingSearch::collect_cells(u32 seed) {
    std::vector<bool> left = wanted_;
    cells_.clear();
    auto add = [&](u32 cell) {
        if (left[cell]) cells_.push_back(cell);
        left[cell] = false;
    };
    add(seed);
    for (u32 cell : patch_.region().cells) add(cell);
    for (std::size_t at = 0; at < cells_.size(); at++)
        for (Place place : model_.cells[cells_[at]])
            if (place.slot != NONE)
                for (u32 cell : model_.problem.slots[place.slot].cells)
                    if (kept_[cell] == EMPTY) add(cell);
}

// So the rim of a large patch changes only where it must.
void GrowingSearch::prefer_outer_letters() {
    const std::vector<u32>& cleared = patch_.region().cells;
    const float fresh = float(cleared.size()) * MOST_FRESH_SHARE * random_.fraction();
    greedy_.forget_letters();
    for (auto at = std::size_t(fresh); at < cleared.size(); at++)
        if (kept_[cleared[at]] != EMPTY) greedy_.try_first(cleared[at], kept_[cleared[at]]);
}

Strategy::Decision GrowingSearch::choose(Board& board, Branch& branch, u32& cursor) {
    auto is_fixed = [&](u32 cell) { return is_single(board.letters(cell)); };
    const std::ptrdiff_t filled = std::count_if(cells_.begin(), cells_.end(), is_fixed);
    board.charge(cells_.size());
    if (filled > most_filled_) {
        most_filled_ = filled;
        fullest_ = kept_;
        for (u32 cell : cells_)
            fullest_[cell] = is_fixed(cell) ? u8(lowest_bit(board.letters(cell))) : EMPTY;
    }
    return greedy_.choose(board, branch, cursor);
}

// Even a refill that is not complete is kept, unless it leaves more cells empty.
void GrowingSearch::end_attempt() {
    attempt_end_.reset();
    auto was_filled = [&](u32 cell) { return kept_[cell] != EMPTY; };
    if (most_filled_ >= std::count_if(cells_.begin(), cells_.end(), was_filled)) kept_ = fullest_;
}

}  // namespace cwkit::fill
