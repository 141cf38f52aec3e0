// The connected components of the words, kept up to date by looking only round the words that a
// move changed.
#pragma once

#include <cstdint>
#include <vector>

#include "board.hpp"

namespace cwkit::layout {

class Pieces {
public:
    explicit Pieces(const Board& board);

    // Labels the board afresh.
    void reset();
    int count() const { return count_; }
    // A placed word's piece. Straight after reset(), these are numbered from 0.
    std::int64_t label(int word) const { return labels_[word]; }

    // The number of pieces now that the board has changed so. Follow with commit() if the changes
    // stay.
    int count_after(const std::vector<Change>& changes);
    void commit();

    // How often a piece lies next to another, which only bars allow. With `pending`, as
    // count_after() saw them.
    int contacts(bool pending);

    std::int64_t work() const { return work_; }

private:
    using Label = std::int64_t;

    // One flood starts at each word that may have gained or lost a link. Floods that meet become
    // one.
    struct Flood {
        int parent;
        int frontier;  // words reached and not yet expanded
    };

    void touch(Label label);
    void start_flood(int word);
    int root(int flood);
    void spread();
    void relabel(std::vector<Label>& labels);

    const Board& board_;
    std::vector<Label> labels_;  // per placed word
    std::vector<Label> scratch_;
    Label next_label_ = 0;
    int count_ = 0;
    std::int64_t work_ = 0;

    std::vector<Label> touched_;  // the old pieces that the changes concern
    std::vector<Flood> floods_;
    std::vector<int> flood_of_;  // per word, or -1
    std::vector<int> reached_;
    int separate_ = 0;  // floods that have not met
    int running_ = 0;   // those of them that can still spread
};

}  // namespace cwkit::layout
