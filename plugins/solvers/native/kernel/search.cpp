#include "search.hpp"

namespace cwkit::fill {
namespace {

constexpr u64 WORK_PER_NODE = 80;

u32 first_by_priority(const Branch& branch) {
    u32 best = lowest_bit(branch.untried);
    for (u32 letter : Bits(branch.untried))
        best = branch.priority[letter] > branch.priority[best] ? letter : best;
    return best;
}

}  // namespace

bool try_letter(Board& board, const Branch& branch, u32 letter) {
    board.charge(WORK_PER_NODE);
    for (u32 side = 0; side < 2; side++) {
        if (!branch.sorted[side]) continue;
        u32 slot = board.model().cells[branch.cell][side].slot;
        u32 start = branch.starts[side][letter], end = branch.starts[side][letter + 1];
        const u64* words =
            branch.sorted[side] + std::size_t(start) * board.model().slots[slot].chunks;
        board.replace_words(slot, words, end - start);
    }
    return board.limit(branch.cell, only(letter)) && board.propagate();
}

double Search::Frame::share(LetterSet some) const {
    double part = 0, whole = 0;
    for (u32 each : Bits(letters)) {
        whole += branch.priority[each];
        if (some & only(each)) part += branch.priority[each];
    }
    return part / whole;
}

double Search::progress() const {
    if (depth_ == 0) return at_new_node_ ? 0 : 1;
    double done = 0, scale = 1;
    for (const Frame& frame : *this) {
        LetterSet current = &frame + 1 == end() ? 0 : only(frame.letter);
        done += scale * frame.share(~(frame.branch.untried | current));
        scale *= frame.share(current);
    }
    return done;
}

bool Search::asked_to_pause() {
    if (board_.work() < next_poll_) return false;
    next_poll_ = board_.work() + MILLISECOND;
    return poll_();
}

void Search::start() {
    depth_ = 0;
    at_new_node_ = true;
    moved_ = false;
    failures_ = 0;
}

void Search::rewind(std::size_t depth) {
    board_.undo(frames_[depth].mark);
    depth_ = depth;
    at_new_node_ = true;
}

Search::Outcome Search::advance(u64 work_limit, u64 failure_limit) {
    while (true) {
        if (std::exchange(at_new_node_, false)) {
            if (depth_ == frames_.size()) frames_.emplace_back();
            Frame& frame = frames_[depth_];
            frame.cursor = depth_ ? frames_[depth_ - 1].cursor : 0;
            frame.branch.sorted = {};
            Strategy::Decision decision = strategy_.choose(board_, frame.branch, frame.cursor);
            if (decision == Strategy::Decision::full) return Outcome::found;
            if (decision == Strategy::Decision::branch) {
                frame.mark = board_.mark();
                frame.letters = frame.branch.untried;
                depth_++;
            }
        }
        while (depth_ && !frames_[depth_ - 1].branch.untried) depth_--;
        if (depth_ == 0) return Outcome::exhausted;
        if (std::exchange(moved_, false) &&
            (board_.work() >= work_limit || failures_ >= failure_limit || asked_to_pause()))
            return Outcome::paused;
        moved_ = true;
        at_new_node_ = try_next_letter(frames_[depth_ - 1]);
        if (!at_new_node_) {
            failures_++;
            strategy_.note_failure(board_);
        }
    }
}

bool Search::try_next_letter(Frame& frame) {
    frame.letter = first_by_priority(frame.branch);
    frame.branch.untried ^= only(frame.letter);
    board_.undo(frame.mark);
    return try_letter(board_, frame.branch, frame.letter);
}

}  // namespace cwkit::fill
