#include "lexicon.hpp"

#include "logarithms.hpp"

namespace cwkit::design {
namespace {

constexpr std::size_t MOST_KNOWN_BYTES = 24 << 20, BYTES_PER_ENTRY = 150;

}  // namespace

u8 Lexicon::class_of(char32_t letter) {
    if (letter >= classes_.size()) classes_.resize(letter + 1, CLASSES);
    if (classes_[letter] == CLASSES) classes_[letter] = u8(letter_count_++ % CLASSES);
    return classes_[letter];
}

void Lexicon::add(u32 length, std::u32string_view text, std::vector<float> weights) {
    Group& group = groups_[length];
    group.weights = std::move(weights);
    group.letters.resize(text.size());
    for (std::size_t at = 0; at < text.size(); at++) group.letters[at] = class_of(text[at]);
}

const Matches& Lexicon::matches(const std::u32string& letters) {
    auto [entry, is_new] = known_.try_emplace(letters);
    if (is_new) {
        entry->second = count(letters);
        known_bytes_ += BYTES_PER_ENTRY + entry->second.shares.size() * sizeof(Shares);
    }
    return entry->second;
}

void Lexicon::trim() {
    if (known_bytes_ < MOST_KNOWN_BYTES) return;
    known_.clear();
    known_bytes_ = 0;
}

Matches Lexicon::count(const std::u32string& letters) {
    const std::size_t length = letters.size();
    Group& group = groups_[length];
    const std::size_t size = group.weights.size(), chunks = (size + 63) / 64;
    if (group.having.empty()) {
        group.having.assign(length * CLASSES, std::vector<u64>(chunks));
        for (std::size_t word = 0; word < size; word++)
            for (std::size_t at = 0; at < length; at++)
                group.having[at * CLASSES + group.letters[word * length + at]]
                            [word / 64] |= u64{1} << word % 64;
    }

    std::vector<u64> fitting(chunks, ~u64{0});
    if (size % 64) fitting.back() >>= 64 - size % 64;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < length; at++) {
        if (letters[at] == ANY_LETTER) {
            open.push_back(at);
            continue;
        }
        const std::vector<u64>& having = group.having[at * CLASSES + class_of(letters[at])];
        for (std::size_t chunk = 0; chunk < chunks; chunk++) fitting[chunk] &= having[chunk];
    }

    float total = 0;
    std::vector<std::array<float, CLASSES>> weights(open.size());
    for (std::size_t chunk = 0; chunk < chunks; chunk++)
        for (u64 bits = fitting[chunk]; bits; bits &= bits - 1) {
            const std::size_t word = chunk * 64 + lowest_bit(bits);
            const float weight = group.weights[word];
            total += weight;
            for (std::size_t k = 0; k < open.size(); k++)
                weights[k][group.letters[word * length + open[k]]] += weight;
        }
    if (total <= 0) return {};

    Matches found{true, rough_log2(total), std::vector<Shares>(open.size())};
    const float scale = WHOLE_SHARE / total;
    for (std::size_t k = 0; k < open.size(); k++)
        for (u32 letter = 0; letter < CLASSES; letter++)
            found.shares[k][letter] = std::int16_t(weights[k][letter] * scale);
    return found;
}

}  // namespace cwkit::design
