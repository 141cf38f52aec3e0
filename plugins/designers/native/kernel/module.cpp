// The Python bindings. ../_kernel.pyi describes them.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "released_gil.hpp"
#include "search.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace cwkit::design {
namespace {

using Cell = std::pair<int, int>;
using Cells = std::vector<Cell>;
using Dividers = std::tuple<Cells, Cells, Cells>;  // blocks, bars to the right, bars below
using Run = std::tuple<Cell, int, int>;            // its first cell, direction and length
using OutlineArgument =
    std::tuple<Dividers, std::vector<std::pair<Cell, nb::str>>, std::vector<Run>>;
using Weights = nb::ndarray<const float, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

std::u32string characters_of(const nb::str& text) {
    std::u32string characters(std::size_t(PyUnicode_GetLength(text.ptr())), 0);
    const int kind = PyUnicode_KIND(text.ptr());
    const void* data = PyUnicode_DATA(text.ptr());
    for (std::size_t at = 0; at < characters.size(); at++)
        characters[at] = PyUnicode_READ(kind, data, at);
    return characters;
}

void add_words(Lexicon& lexicon, u32 length, const nb::str& text, const Weights& weights) {
    const std::u32string letters = characters_of(text);
    require(letters.size() == length * weights.size(), "each word must have one weight");
    lexicon.add(length, letters, {weights.data(), weights.data() + weights.size()});
}

Outline make_outline(Size size, const OutlineArgument& argument) {
    const auto& [dividers, letters, runs] = argument;
    auto place_of = [&](Cell cell, int direction = ACROSS) {
        const Place place{ACROSS, cell.first, cell.second};
        require(size.contains(place), "a cell is outside the grid");
        return direction == ACROSS ? place : place.turned();
    };
    Outline outline{Pattern(size), Pattern(size), {}};
    for (Cell cell : std::get<0>(dividers)) outline.pattern.set_block(place_of(cell), true);
    for (Cell cell : std::get<1>(dividers)) outline.pattern.set_bar_after(place_of(cell), true);
    for (Cell cell : std::get<2>(dividers))
        outline.pattern.set_bar_after(place_of(cell, DOWN), true);
    outline.letters.resize(size.height * size.width);
    for (const auto& [cell, text] : letters) {
        outline.fixed.set_block(place_of(cell), true);
        outline.letters[cell.first * size.width + cell.second] = characters_of(text);
    }
    for (const auto& [cell, direction, length] : runs) {
        const Place first = place_of(cell, direction);
        require(length > 0 && size.contains(first.moved(0, length - 1)), "a run leaves the grid");
        bool is_full = true;
        for (int step = 0; step < length; step++) {
            const Place place = first.moved(0, step);
            is_full &= !outline.letters[place.row() * size.width + place.column()].empty();
            outline.fixed.set_block(place, true);
            if (step + 1 < length) outline.fixed.set_bar_after(place, true);
        }
        outline.own_slots[first.direction][first.line] |= u32{is_full} << first.position;
    }
    return outline;
}

Dividers dividers_of(Size size, const Pattern& pattern) {
    Cells blocks, right, below;
    for (int row = 0; row < size.height; row++)
        for (int column = 0; column < size.width; column++) {
            const Place place{ACROSS, row, column};
            if (pattern.has_block(place)) blocks.emplace_back(row, column);
            if (pattern.has_bar_after(place)) right.emplace_back(row, column);
            if (pattern.has_bar_after(place.turned())) below.emplace_back(row, column);
        }
    return {blocks, right, below};
}

void make_rules(Rules* rules, int height, int width, bool bars, bool flips_rows,
                bool flips_columns, bool one_cell_joins, int shortest_word,
                std::vector<int> most_unchecked, int unchecked_in_a_row, int max_words,
                int max_blocks, int longest_across) {
    require(std::min(height, width) >= SHORTEST_SIDE && std::max(height, width) <= LONGEST_SIDE,
            "a side is too short or too long");
    require(int(most_unchecked.size()) > std::max(height, width),
            "each length must have a limit on unchecked cells");
    new (rules) Rules{{height, width}, bars,          flips_rows,     flips_columns,
                      one_cell_joins,  shortest_word, most_unchecked, unchecked_in_a_row,
                      max_words,       max_blocks,    longest_across};
}

std::vector<std::pair<std::size_t, Dividers>> run_search(
    const Rules& rules, const std::vector<OutlineArgument>& arguments, Lexicon& lexicon, u64 seed,
    int runs, const nb::callable& report) {
    require(!arguments.empty() && runs > 0, "there is nothing to search");
    std::vector<Outline> outlines;
    for (const auto& each : arguments) outlines.push_back(make_outline(rules.size, each));
    ReleasedGil gil;
    auto poll = [&](double share) { gil.now_and_then([&] { report(share); }); };
    std::vector<Design> designs;
    gil.run([&] { designs = search(rules, outlines, lexicon, seed, runs, poll); });
    std::vector<std::pair<std::size_t, Dividers>> found;
    for (const Design& design : designs)
        found.emplace_back(design.outline, dividers_of(rules.size, design.result.pattern));
    return found;
}

void bind(nb::module_& module) {
    nb::set_leak_warnings(false);  // a daemon thread may still be searching at exit
    nb::class_<Lexicon>(module, "Lexicon")
        .def(nb::init<>())
        .def("add", &add_words, "length"_a, "text"_a, "weights"_a);
    nb::class_<Rules>(module, "Rules")
        .def("__init__", &make_rules, nb::kw_only(), "height"_a, "width"_a, "bars"_a,
             "flips_rows"_a, "flips_columns"_a, "one_cell_joins"_a, "shortest_word"_a,
             "most_unchecked"_a, "unchecked_in_a_row"_a, "max_words"_a, "max_blocks"_a,
             "longest_across"_a);
    module.def("search", &run_search, "rules"_a, "outlines"_a, "lexicon"_a, nb::kw_only(), "seed"_a,
               "runs"_a, "report"_a);
}

}  // namespace
}  // namespace cwkit::design

NB_MODULE(_kernel, module) { cwkit::design::bind(module); }
