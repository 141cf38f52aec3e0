// Simulated annealing of the words in one box, by moves that ruin a patch and rebuild it.
#pragma once

#include <cstdint>
#include <vector>

#include "board.hpp"
#include "pieces.hpp"
#include "ruin.hpp"
#include "schedule.hpp"

namespace cwkit::layout {

class Annealer {
public:
    Annealer(const Words& words, bool barred, std::uint64_t seed);

    // Starts from these places in this box. Words that stick out of it wait to be placed.
    void start(Box box, const std::vector<Place>& places, Shift shift);
    void set_parameters(const Parameters& parameters);
    // Makes one move, and tells whether it was kept.
    bool step();
    // Counts work that the caller did for it.
    void charge(std::int64_t work) { work_ += work; }

    const Board& board() const { return board_; }
    Random& random() { return random_; }
    bool placed_all() const { return waiting_.empty(); }
    int pieces() const { return pieces_.count(); }
    bool touching() { return board_.barred() && pieces() > 1 && pieces_.contacts(false) > 0; }
    std::int64_t work() const { return work_ + board_.work() + pieces_.work(); }

private:
    // A word that the current move will try to place: one number, which sorts by priority.
    struct Candidate {
        int word() const { return static_cast<std::uint16_t>(packed >> 1); }
        bool removed() const { return packed & 1; }

        std::int64_t packed;
    };

    int value(int word) const;
    int gain_so_far() const;
    int piece_cost(int pieces) const;
    bool counts_contacts(int pieces) const;
    bool holds_homes() const { return parameters_.home_value == 0; }
    Window ruin();
    int random_moved_word();
    bool goes_home(int word);
    void update_bonuses();
    void order_candidates();
    bool rebuild(Window patch, int threshold);
    void retry(std::size_t due, Window patch);
    void begin_pieces(Window patch);
    bool all_back() const;
    bool try_to_place(Candidate candidate, Fit fit, Window window);
    bool accept(int threshold);
    void undo();

    Board board_;
    Pieces pieces_;
    Random random_;
    Parameters parameters_;
    std::int64_t steps_ = 0;
    std::int64_t work_ = 0;

    // As of the last move that was kept.
    std::vector<int> waiting_;  // the unplaced words
    std::vector<int> bonuses_;  // per word
    int crossings_ = 0;
    int moved_ = 0;
    int moved_pins_ = 0;
    int open_ = 0;
    int contacts_ = 0;

    // The current move.
    std::vector<Change> changes_;
    std::vector<Candidate> candidates_;
    Ruin ruin_{board_, random_, changes_};
    int gain_ = 0;    // in the values of words
    int homing_ = 0;  // the percentage of words that go home if they can
};

}  // namespace cwkit::layout
