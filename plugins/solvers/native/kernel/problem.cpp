#include "problem.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace cwkit::fill {
namespace {

void require(bool holds, const char* rule) {
    if (!holds) throw std::invalid_argument(rule);
}

void check_slots(const Problem& problem, const std::vector<Problem::Squares>& slots) {
    std::size_t total = 0;
    for (const auto& slot : slots) total += slot.size();
    require(problem.square_count <= total, "every cell must be in one slot or two");
    std::vector<u32> uses(problem.square_count), last_slot(problem.square_count, NONE);
    for (u32 slot = 0; slot < slots.size(); slot++) {
        require(!slots[slot].empty(), "a slot must have a cell");
        for (u32 square : slots[slot]) {
            problem.check_square(square);
            require(std::exchange(last_slot[square], slot) != slot, "a slot's cells must differ");
            uses[square]++;
        }
    }
    for (u32 count : uses)
        require(count == 1 || count == 2, "every cell must be in one slot or two");
}

Alphabet alphabet_of(const std::vector<const GroupView*>& views) {
    std::vector<u32> uses;
    for (const GroupView* view : views) {
        if (!view) continue;
        std::size_t limit = view->text.width < 4 ? 1 << 8 * view->text.width : SYMBOL_LIMIT;
        uses.resize(std::max(uses.size(), limit));
        view->text.each([counts = uses.data()](Symbol symbol) { counts[symbol]++; });
    }
    return Alphabet(uses);
}

void spell_words(Group& group, const GroupView& view, const Alphabet& alphabet) {
    group.size = u32(view.size);
    group.scores.assign(view.scores, view.scores + view.size);
    group.letters.resize(view.size * group.width);
    u8* out = group.letters.data();
    if (u32 digits = alphabet.digits(); digits > 1) {
        view.text.each([&](Symbol s) { out = std::copy_n(alphabet.spell(s).data(), digits, out); });
    } else {
        std::vector<u8> letters;
        for (Symbol symbol : alphabet.symbols()) {
            letters.resize(std::max<std::size_t>(letters.size(), symbol + 1));
            letters[symbol] = alphabet.spell(symbol)[0];
        }
        view.text.each([out, table = letters.data()](Symbol s) mutable { *out++ = table[s]; });
    }
}

void count_copies(Group& group, const GroupView& view) {
    auto copies = [&](u32 index) { return std::min<u32>(view.copies[index], group.slot_count); };
    if (group.size) group.usual_copies = copies(group.size / 2);
    for (u32 index = 0; index < group.size; index++) {
        require(copies(index) > 0, "a word must have at least one copy");
        group.copy_count += copies(index);
        if (copies(index) != group.usual_copies)
            group.other_copies.emplace(group.word(index), copies(index));
    }
}

}  // namespace

Problem::Problem(u32 square_count, const std::vector<Squares>& slot_squares,
                 std::vector<Given> givens, const std::vector<GroupView>& words,
                 std::optional<u32> max_shared)
    : square_count(square_count), givens(std::move(givens)), max_shared(max_shared) {
    check_slots(*this, slot_squares);
    for (const Given& given : this->givens) check_square(given.first);

    std::map<std::size_t, u32> group_by_length;
    for (const Squares& squares : slot_squares)
        group_by_length.emplace(squares.size(), u32(group_by_length.size()));
    std::vector<const GroupView*> views(group_by_length.size());
    for (const GroupView& view : words) {
        require(view.text.size == view.size * view.length, "a group must have one score a word");
        auto found = group_by_length.find(view.length);
        if (found != group_by_length.end()) views[found->second] = &view;
    }
    alphabet = alphabet_of(views);

    groups.resize(views.size());
    for (const Squares& squares : slot_squares) {
        Slot slot{group_by_length[squares.size()], {}};
        for (u32 square : squares)
            for (u32 digit = 0; digit < alphabet.digits(); digit++)
                slot.cells.push_back(square * alphabet.digits() + digit);
        groups[slot.group].width = u32(slot.cells.size());
        groups[slot.group].slot_count++;
        slots.push_back(std::move(slot));
    }
    for (u32 group = 0; group < groups.size(); group++) {
        if (!views[group]) continue;
        spell_words(groups[group], *views[group], alphabet);
        count_copies(groups[group], *views[group]);
    }
}

void Problem::check_square(u32 square) const {
    require(square < square_count, "a cell's number must be below the count of cells");
}

std::u32string Problem::text(const Fill& fill) const {
    std::u32string text(square_count, 0);
    for (u32 square = 0; square < square_count; square++)
        text[square] = alphabet.read(&fill[square * alphabet.digits()]).value();
    return text;
}

std::string Problem::word(const Fill& fill, u32 slot) const {
    std::string word;
    for (u32 cell : slots[slot].cells) word.push_back(char(fill[cell]));
    return word;
}

}  // namespace cwkit::fill
