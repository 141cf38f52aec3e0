// Depth-first search over the letters of cells, on a stack of its own so that it can pause.
#pragma once

#include <functional>
#include <vector>

#include "board.hpp"

namespace cwkit::fill {

// A cell to branch on.
struct Branch {
    u32 cell;
    LetterSet untried;
    LetterWeights priority;  // the letters are tried from the highest priority down
    // For each of the cell's slots that has been sorted by its letter here: the words, and where
    // each letter's words start. That gives every letter its list without filtering.
    std::array<const u64*, 2> sorted;
    std::array<std::array<u32, LETTERS + 1>, 2> starts;
};

// Gives the cell a letter, and propagates it.
bool try_letter(Board& board, const Branch& branch, u32 letter);

// Decides where a search branches.
class Strategy {
public:
    enum class Decision { branch, full, dead_end };

    virtual ~Strategy() = default;
    // Sets the branch's cell, letters and priority, and may sort its words. `cursor` is the
    // strategy's own: it starts at 0, and each node gets the value that its parent left.
    virtual Decision choose(Board& board, Branch& branch, u32& cursor) = 0;
    virtual void note_failure(const Board&) {}
};

// Called every millisecond or so of a search. It returns true to pause it, or throws to end it.
using Poll = std::function<bool()>;

constexpr u64 MICROSECOND = 1000, MILLISECOND = 1000 * MICROSECOND;  // of work
constexpr u64 UNLIMITED = ~u64{0};

class Search {
public:
    enum class Outcome { found, paused, exhausted };

    struct Frame {
        Branch branch;
        Board::Mark mark;
        u32 cursor;
        LetterSet letters;  // tried or not
        u32 letter;         // the one being tried

        // An estimate of the share of this branch's work that lies below `some` of its letters.
        double share(LetterSet some) const;
    };

    Search(Board& board, Strategy& strategy, const Poll& poll)
        : board_(board), strategy_(strategy), poll_(poll) {}

    // Starts afresh from the board as it is, which must be propagated.
    void start();
    // Takes back all but the first `depth` branches, and starts afresh below those.
    void rewind(std::size_t depth);
    // Goes on until the board holds a fill, or its work or the failures since the start reach
    // their limit. Between two pauses it tries at least one letter.
    Outcome advance(u64 work_limit, u64 failure_limit = UNLIMITED);

    // The branches on the way to where the search stands. Their untried letters are all that is
    // left to search.
    const Frame* begin() const { return frames_.data(); }
    const Frame* end() const { return frames_.data() + depth_; }

    std::size_t depth() const { return depth_; }
    u64 failures() const { return failures_; }
    // An estimate of the share of the tree that has been searched.
    double progress() const;

private:
    bool try_next_letter(Frame& frame);
    bool asked_to_pause();

    Board& board_;
    Strategy& strategy_;
    const Poll& poll_;
    u64 next_poll_ = 0;
    std::vector<Frame> frames_;
    std::size_t depth_ = 0;
    bool at_new_node_ = false;
    bool moved_ = false;  // since the start or the last pause
    u64 failures_ = 0;
};

}  // namespace cwkit::fill
