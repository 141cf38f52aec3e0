// Simulated annealing of the words in one box, by moves that ruin a patch and rebuild it.
#pragma once

#include <cstdint>
#include <vector>

#include "board.hpp"
#include "pieces.hpp"

namespace layout {

// What the annealer scores, and how much worse a move may make that score.
struct Aim {
    int temperature = 1;
    int word_value = 0;    // per placed word
    int letter_value = 0;  // per letter of one
    int crossing_value = 0;
    int piece_cost = 0;  // per piece beyond `pieces`
    int pieces = 1;
    bool islands = false;  // whether a word may be placed without crossing another
};

class Annealer {
public:
    Annealer(const Words& words, bool barred, std::uint64_t seed);
    Annealer(const Annealer&) = delete;  // pieces_ refers to board_

    // Starts from these places in this box. Words that stick out of it wait to be placed.
    void start(Box box, const std::vector<Place>& places);
    void aim(const Aim& aim);
    // Makes one move, and tells whether the board changed.
    bool step();
    // Makes the words that are waiting now worth more, so that the hard ones get their turn.
    void favour_waiting();

    const Board& board() const { return board_; }
    Random& random() { return random_; }
    int waiting() const { return static_cast<int>(waiting_.size()); }
    int pieces() const { return pieces_.count(); }
    int contacts() const { return contacts_; }
    // The effort so far, in units that take about the same time whatever the words.
    std::int64_t work() const { return work_ + board_.scanned(); }

private:
    int value(int word) const;
    bool keeps_apart() const { return board_.barred() && aim_.islands; }
    int piece_cost(int pieces) const { return aim_.piece_cost * std::max(0, pieces - aim_.pieces); }

    void lift(int word);
    void ruin(int word);
    void part_crossers(Place place, int length);
    Window ruin_patch();
    Window force_in(int word);
    bool rebuild(Window window, int floor);
    bool try_to_place(int word, Fit fit, Window window);
    bool accept(int floor);
    void undo();

    Board board_;
    Pieces pieces_;
    Random random_;
    Aim aim_;
    std::vector<int> waiting_;  // the unplaced words, as of the last accepted move
    std::vector<int> favour_;   // per word
    int contacts_ = 0;
    std::int64_t work_ = 0;

    // The move under way.
    struct Turn {
        int word;
        int urgency;
        bool lifted;
    };
    std::vector<Change> changes_;
    std::vector<Turn> turns_;
    int gain_ = 0;  // in the values of words
    int crossings_before_ = 0;
};

}  // namespace layout
