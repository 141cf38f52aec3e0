#include "words.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <stdexcept>

namespace cwkit::layout {
namespace {

// Groups of words that share no crossable letter stay apart, and each crossing joins two pieces at
// best.
int count_fewest_pieces(const Words& words, const std::vector<int>& counts) {
    std::vector<int> parent(words.all.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int word) {
        while (parent[word] != word) word = parent[word] = parent[parent[word]];
        return word;
    };
    std::vector<int> holder(counts.size(), -1);
    for (int word = 0; word < words.count(); ++word) {
        for (int letter : words[word].letters) {
            if (words.spare[letter] == 0) continue;
            if (holder[letter] < 0) holder[letter] = word;
            const int joined = root(word);
            parent[joined] = root(holder[letter]);
        }
    }
    std::vector<int> unjoined(words.all.size());
    for (int word = 0; word < words.count(); ++word) ++unjoined[root(word)];
    for (std::size_t letter = 0; letter < counts.size(); ++letter) {
        if (holder[letter] >= 0)
            unjoined[root(holder[letter])] -= std::min(counts[letter] / 2, words.spare[letter]);
    }
    int pieces = 0;
    for (int word = 0; word < words.count(); ++word) {
        if (root(word) == word) pieces += std::max(1, unjoined[word]);
    }
    return pieces;
}

}  // namespace

Words::Words(const std::vector<std::u32string>& texts, const std::u32string& phrase) {
    std::map<char32_t, int> tally;
    for (const auto& text : texts) {
        if (text.size() < 2) throw std::invalid_argument("a word needs two letters or more");
        for (char32_t character : text) ++tally[character];
    }
    std::vector<std::pair<char32_t, int>> ranking(tally.begin(), tally.end());
    std::stable_sort(ranking.begin(), ranking.end(),
                     [](auto a, auto b) { return a.second > b.second; });
    std::map<char32_t, int> numbers;
    std::vector<int> counts;
    for (auto [character, times] : ranking) {
        numbers[character] = static_cast<int>(counts.size());
        counts.push_back(times);
    }

    spare = counts;
    for (char32_t character : phrase) {
        const auto found = numbers.find(character);
        if (found == numbers.end() || --spare[found->second] < 0) {
            throw std::invalid_argument("the phrase needs letters that the words lack");
        }
    }

    const int alphabet = static_cast<int>(counts.size());
    plane_count = std::min(alphabet, MAX_PLANES);
    for (const auto& text : texts) {
        Word& word = all.emplace_back();
        word.length = static_cast<int>(text.size());
        for (char32_t character : text) {
            const int letter = numbers[character];
            word.letters.push_back(letter);
            word.planes.push_back(letter % MAX_PLANES);
            word.needs_check |= alphabet > MAX_PLANES || spare[letter] < counts[letter] / 2;
        }
        letter_count += word.length;
        longest = std::max(longest, word.length);
        shortest = shortest ? std::min(shortest, word.length) : word.length;
    }
    for (Word& word : all) {
        const std::int64_t scaled = std::int64_t{AVERAGE_LENGTH} * word.length * count();
        word.relative_length = static_cast<int>(scaled / letter_count);
    }
    fewest_pieces = count_fewest_pieces(*this, counts);
}

void Words::set_home(int word, Place home, bool pinned) {
    if (all[word].home) throw std::invalid_argument("a word has two homes");
    all[word].home = home;
    all[word].pinned = pinned;
    ++homes;
    pins += pinned;
    home_bounds.add(home, all[word].length);
}

}  // namespace cwkit::layout
