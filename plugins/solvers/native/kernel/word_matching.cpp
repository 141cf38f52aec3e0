#include "word_matching.hpp"

#include "board.hpp"

namespace cwkit::fill {
namespace {

// While the slots have more words than this in all, a check is slow and finds little.
constexpr u64 MOST_OPTIONS = 1 << 15;
constexpr u64 WORK_PER_OPTION = 30;

// Numbers the strongly connected components of a graph, by Tarjan's method without recursion.
std::vector<u32> strong_components(const std::vector<std::vector<u32>>& edges) {
    struct Visit {
        u32 node, order, next_edge;
    };
    std::vector<u32> components(edges.size(), NONE), lowest(edges.size(), NONE), unsettled;
    std::vector<Visit> path;
    u32 visits = 0;
    auto visit = [&](u32 node) {
        path.push_back({node, lowest[node] = visits++, 0});
        unsettled.push_back(node);
    };
    for (u32 root = 0; root < edges.size(); root++) {
        if (lowest[root] == NONE) visit(root);
        while (!path.empty()) {
            auto [node, order, next_edge] = path.back();
            if (next_edge < edges[node].size()) {
                const u32 target = edges[node][next_edge];
                if (lowest[target] == NONE) {
                    visit(target);
                    continue;
                }
                if (components[target] == NONE)
                    lowest[node] = std::min(lowest[node], lowest[target]);
                path.back().next_edge++;
                continue;
            }
            path.pop_back();
            for (; lowest[node] == order && components[node] == NONE; unsettled.pop_back())
                components[unsettled.back()] = node;
        }
    }
    return components;
}

}  // namespace

WordMatching::WordMatching(const Model& model, const Model::ScarceGroup& scarce)
    : scarce_(scarce),
      group_(model.problem.groups[scarce.group]),
      options_(scarce.slots.size()),
      matched_(scarce.slots.size(), NONE),
      slots_of_(group_.size) {
    for (u32 word = 0; word < group_.size; word++)
        copies_.push_back(group_.copies(group_.word(word)));
}

u32 WordMatching::check(Board& board) {
    if (!list_options(board)) return NONE;
    for (std::vector<u32>& slots : slots_of_) slots.clear();
    for (u32 slot = 0; slot < options_.size(); slot++) {
        const std::vector<u32>& options = options_[slot];
        if (std::find(options.begin(), options.end(), matched_[slot]) == options.end())
            matched_[slot] = NONE;
        else slots_of_[matched_[slot]].push_back(slot);
    }
    for (u32 slot = 0; slot < options_.size(); slot++)
        if (matched_[slot] == NONE && !match(slot)) return scarce_.slots[slot];
    find_cycles();
    for (u32 slot = 0; slot < options_.size(); slot++) prune(board, slot);
    return NONE;
}

// False if a check is not worth it. PlacedWords enforces the rule either way.
bool WordMatching::list_options(Board& board) {
    u64 total = 0;
    for (u32 slot : scarce_.slots)
        total += board.domain(slot).is_list ? board.domain(slot).size : MOST_OPTIONS + 1;
    board.charge(scarce_.slots.size());
    if (total > MOST_OPTIONS || total == scarce_.slots.size()) return false;
    board.charge(WORK_PER_OPTION * (total + group_.size));
    for (u32 slot = 0; slot < options_.size(); slot++) {
        const Domain& domain = board.domain(scarce_.slots[slot]);
        const u32 chunks = board.model().slots[scarce_.slots[slot]].chunks;
        options_[slot].clear();
        for (u32 at = 0; at < domain.size; at++)
            options_[slot].push_back(scarce_.words.find(
                {reinterpret_cast<const char*>(domain.data + at * chunks), group_.width}));
    }
    return true;
}

// Finds a word for the slot, moving other slots on to other words as far as needed.
bool WordMatching::match(u32 start) {
    std::vector<u32> wanted_by(group_.size, NONE), queue{start};
    for (std::size_t at = 0; at < queue.size(); at++) {
        for (u32 word : options_[queue[at]]) {
            if (wanted_by[word] != NONE) continue;
            wanted_by[word] = queue[at];
            if (slots_of_[word].size() >= copies_[word]) {
                queue.insert(queue.end(), slots_of_[word].begin(), slots_of_[word].end());
                continue;
            }
            while (word != NONE) {
                const u32 slot = wanted_by[word];
                slots_of_[word].push_back(slot);
                word = std::exchange(matched_[slot], word);
                if (word != NONE)
                    slots_of_[word].erase(
                        std::find(slots_of_[word].begin(), slots_of_[word].end(), slot));
            }
            return true;
        }
    }
    return false;
}

// A word leads to the other words that its matched slots could take. One more node stands for the
// spare copies: every word with one leads there, and it leads to every word.
void WordMatching::find_cycles() {
    const u32 spares = group_.size;
    edges_.resize(spares + 1);
    edges_[spares].clear();
    for (u32 word = 0; word < group_.size; word++) {
        std::vector<u32>& edges = edges_[word];
        edges.clear();
        for (u32 slot : slots_of_[word])
            edges.insert(edges.end(), options_[slot].begin(), options_[slot].end());
        if (slots_of_[word].size() < copies_[word]) edges.push_back(spares);
        edges_[spares].push_back(word);
    }
    components_ = strong_components(edges_);
}

// A slot can swap its word for another just if the two lie on a cycle.
void WordMatching::prune(Board& board, u32 slot) {
    const std::vector<u32>& options = options_[slot];
    auto possible = [&](u32 word) { return components_[word] == components_[matched_[slot]]; };
    const u32 size = u32(std::count_if(options.begin(), options.end(), possible));
    if (size == options.size()) return;
    const u32 number = scarce_.slots[slot], chunks = board.model().slots[number].chunks;
    u64* kept = board.allocate(size * chunks);
    u64* end = kept;
    for (u32 at = 0; at < options.size(); at++)
        if (possible(options[at]))
            end = std::copy_n(board.domain(number).data + at * chunks, chunks, end);
    board.replace_words(number, kept, size);
}

}  // namespace cwkit::fill
