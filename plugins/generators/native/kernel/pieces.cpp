#include "pieces.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cwkit::layout {

Pieces::Pieces(const Board& board)
    : board_(board), labels_(board.words().all.size()), flood_of_(board.words().all.size(), -1) {}

void Pieces::reset() {
    constexpr Label NO_LABEL = -1;
    std::fill(labels_.begin(), labels_.end(), NO_LABEL);
    count_ = 0;
    std::vector<int> stack;
    const auto reach = [&](int word) {
        if (labels_[word] != NO_LABEL) return;
        labels_[word] = count_;
        stack.push_back(word);
    };
    for (int first = 0; first < board_.words().count(); ++first) {
        if (!board_.place(first) || labels_[first] != NO_LABEL) continue;
        for (reach(first); !stack.empty();) {
            const int word = stack.back();
            stack.pop_back();
            board_.for_each_crosser(word, reach);
        }
        ++count_;
    }
    next_label_ = count_;
}

int Pieces::count_after(const std::vector<Change>& changes) {
    for (int word : reached_) flood_of_[word] = -1;
    reached_.clear();
    floods_.clear();
    touched_.clear();

    for (const auto& [word, from] : changes) {
        if (from) touch(labels_[word]);
        if (board_.place(word)) start_flood(word);
    }
    const auto neighbour = [&](int, int word) {
        if (flood_of_[word] >= 0) return;
        touch(labels_[word]);
        start_flood(word);
    };
    for (const auto& [word, from] : changes) {
        const int length = board_.words()[word].length;
        if (from) board_.for_each_crosser(from, length, neighbour);
        if (board_.place(word)) board_.for_each_crosser(board_.place(word), length, neighbour);
    }
    spread();
    work_ += WORK_PER_FLOODED * static_cast<int>(reached_.size());
    return count_ - static_cast<int>(touched_.size()) + separate_;
}

void Pieces::commit() {
    relabel(labels_);
    count_ += separate_ - static_cast<int>(touched_.size());
    next_label_ += static_cast<Label>(floods_.size());
}

void Pieces::touch(Label label) {
    if (std::find(touched_.begin(), touched_.end(), label) == touched_.end())
        touched_.push_back(label);
}

void Pieces::start_flood(int word) {
    flood_of_[word] = static_cast<int>(floods_.size());
    floods_.push_back({flood_of_[word], 1});
    reached_.push_back(word);
}

int Pieces::root(int flood) {
    while (floods_[flood].parent != flood)
        flood = floods_[flood].parent = floods_[floods_[flood].parent].parent;
    return flood;
}

// Breadth first, and only until one flood is left running: the rest of the board must belong to
// that one.
void Pieces::spread() {
    separate_ = running_ = static_cast<int>(floods_.size());
    for (std::size_t next = 0; running_ > 1; ++next) {
        const int word = reached_[next];
        const int mine = root(flood_of_[word]);
        board_.for_each_crosser(word, [&](int crosser) {
            if (flood_of_[crosser] < 0) {
                flood_of_[crosser] = mine;
                ++floods_[mine].frontier;
                reached_.push_back(crosser);
            } else if (const int theirs = root(flood_of_[crosser]); theirs != mine) {
                floods_[theirs].parent = mine;
                floods_[mine].frontier += floods_[theirs].frontier;
                --separate_;
                --running_;
            }
        });
        if (--floods_[mine].frontier == 0) --running_;
    }
}

void Pieces::relabel(std::vector<Label>& labels) {
    const Label rest = touched_.empty() ? next_label_ : touched_.front();
    for (std::size_t k = 1; k < touched_.size(); ++k)
        std::replace(labels.begin(), labels.end(), touched_[k], rest);
    for (int word : reached_) {
        const int flood = root(flood_of_[word]);
        labels[word] =
            floods_[flood].frontier > 0 && !touched_.empty() ? rest : next_label_ + flood;
    }
}

int Pieces::contacts(bool pending) {
    work_ += 2 * static_cast<int>(labels_.size());
    scratch_ = labels_;
    if (pending) relabel(scratch_);

    // Every contact involves a word outside any one piece, so skip the piece that holds the
    // majority.
    const int word_count = board_.words().count();
    Label main = 0;
    for (int word = 0, lead = 0; word < word_count; ++word) {
        if (!board_.place(word)) continue;
        if (lead == 0) main = scratch_[word];
        lead += scratch_[word] == main ? 1 : -1;
    }

    int contacts = 0;
    for (int word = 0; word < word_count; ++word) {
        const Place place = board_.place(word);
        if (!place || scratch_[word] == main) continue;
        const auto foreign = [&](int other) {
            return other >= 0 && scratch_[other] != scratch_[word];
        };
        const auto look = [&](int line, int position) {
            const Box box = board_.box();
            if (line < 0 || line >= box.lines(place.direction)) return;
            if (position < 0 || position >= box.line_length(place.direction)) return;
            contacts += foreign(board_.word_at(place.direction, line, position)) ||
                        foreign(board_.word_at(!place.direction, position, line));
        };
        work_ += WORK_PER_FLOODED * board_.words()[word].length;
        const int end = place.start + board_.words()[word].length;
        look(place.line, place.start - 1);
        look(place.line, end);
        for (int position = place.start; position < end; ++position) {
            look(place.line - 1, position);
            look(place.line + 1, position);
        }
    }
    return contacts;
}

}  // namespace cwkit::layout
