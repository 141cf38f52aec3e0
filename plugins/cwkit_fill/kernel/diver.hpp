#pragma once

#include "random.hpp"
#include "search.hpp"

namespace cwkit::fill {

// Heads for one fill, and a good one if the words have grades. It branches where letters and
// words are few and failures have been many, and tries first the letter that leaves the most.
class Greedy : public Strategy {
public:
    Greedy(const Model& model, Random& random);

    Verdict choose(Board& board, Branch& branch, u32& cursor) override;
    void note_failure(const Board& board) override;

    // Lets old failures count for less than new ones.
    void forget_a_little();

    std::vector<u32> cells;  // those to fill; the first few open ones are the candidates
    std::vector<u8> saved;   // by cell: a letter to try first, or LETTERS
    std::vector<float> blame;
    std::vector<u8> recent;
    float noise = 1;
    float greed = 1;

private:
    void weigh(Board& board, Place place, Tally& tally) const;
    void set_blame(u32 slot, float value);

    Random& random_;
    std::vector<float> ease_;  // by slot; falls as its blame rises
};

// Searches for one fill in short dives, each from the top and a little longer than the last.
class Diver {
public:
    // Dives from the board as it is now.
    Diver(Board& board, Random& random, const Poll& poll);

    Search::Outcome dive(u64 work_limit = UNLIMITED);
    const Search& search() const { return search_; }

private:
    void learn();

    Board& board_;
    Board::Mark top_;
    Greedy greedy_;
    Search search_;
    double allowance_;  // of failures
};

}  // namespace cwkit::fill
