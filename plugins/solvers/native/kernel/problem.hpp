// The problem as Python states it, checked and spelt in the kernel's letters.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "alphabet.hpp"
#include "word_table.hpp"

namespace cwkit::fill {

// A borrowed string in any of Python's three widths of character.
struct TextView {
    const void* data;
    std::size_t size;
    u32 width;

    template <typename Visit>
    void each(Visit visit) const {
        auto scan = [&](auto* text) {
            for (auto* end = text + size; text != end; text++) visit(Symbol(*text));
        };
        if (width == 1) scan(static_cast<const u8*>(data));
        else if (width == 2) scan(static_cast<const u16*>(data));
        else scan(static_cast<const u32*>(data));
    }
};

// The borrowed words of one length.
struct GroupView {
    u32 length;
    TextView text;
    const std::int32_t* scores;
    const u16* copies;
    std::size_t size;
};

// A fill in the kernel's terms: a letter for each cell.
using Fill = std::vector<u8>;

// The words that fit the slots of one length.
struct Group {
    u32 width = 0;  // in letters
    u32 size = 0;
    u32 slot_count = 0;
    u64 copy_count = 0;
    std::vector<u8> letters;  // the words end to end
    std::vector<std::int32_t> scores;
    u32 usual_copies = 1;  // copies are cut to `slot_count`, since more make no difference
    std::unordered_map<std::string_view, u32> other_copies;

    std::string_view word(u32 index) const {
        return {reinterpret_cast<const char*>(letters.data()) + std::size_t(index) * width, width};
    }

    WordTable table() const {
        WordTable table(letters.data(), width, size);
        for (u32 index = 0; index < size; index++) table[word(index)] = index;
        return table;
    }

    u32 copies(std::string_view word) const {
        auto found = other_copies.find(word);
        return found == other_copies.end() ? usual_copies : found->second;
    }
};

// Python's cells are called squares here. A square is `alphabet.digits()` cells in a row.
struct Problem {
    using Squares = std::vector<u32>;
    using Given = std::pair<u32, Symbol>;

    struct Slot {
        u32 group;
        std::vector<u32> cells;
    };

    // Throws std::invalid_argument if the arguments do not fit together.
    Problem(u32 square_count, const std::vector<Squares>& slot_squares, std::vector<Given> givens,
            const std::vector<GroupView>& words, std::optional<u32> max_shared);
    Problem(const Problem&) = delete;  // the groups hold views of themselves
    Problem& operator=(const Problem&) = delete;

    void check_square(u32 square) const;
    u32 cell_count() const { return square_count * alphabet.digits(); }
    std::u32string text(const Fill& fill) const;
    std::string word(const Fill& fill, u32 slot) const;

    u32 square_count;
    std::vector<Given> givens;
    std::optional<u32> max_shared;
    Alphabet alphabet;
    std::vector<Group> groups;
    std::vector<Slot> slots;
};

}  // namespace cwkit::fill
