// The Python bindings. ../_kernel.pyi describes them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>
#include <string>

#include "released_gil.hpp"
#include "search.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace cwkit::layout {
namespace {

// What the kernel's integer types and memory can hold. cwkit's own limits are lower.
constexpr std::size_t MOST_WORDS = 20'000;
constexpr std::size_t MOST_LETTERS = 500'000;
constexpr std::size_t LONGEST_WORD = 1'000;
constexpr int LONGEST_SIDE = 4'000;
constexpr int FARTHEST_HOME = 1'000'000;
constexpr int MOST_EFFORT = 10'000;

using Placement = std::tuple<int, int, bool>;
using Home = std::tuple<int, Placement, bool>;

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

std::u32string code_points(const nb::str& text) {
    std::u32string points(nb::len(text), 0);
    for (std::size_t k = 0; k < points.size(); ++k) {
        points[k] = PyUnicode_ReadChar(text.ptr(), static_cast<Py_ssize_t>(k));
    }
    return points;
}

Words read_words(const std::vector<nb::str>& words, const nb::str& phrase) {
    require(!words.empty() && words.size() <= MOST_WORDS, "there are no words, or too many");
    std::vector<std::u32string> texts;
    std::size_t letters = 0;
    for (const nb::str& word : words) {
        letters += nb::len(word);
        require(nb::len(word) <= LONGEST_WORD && letters <= MOST_LETTERS, "the words are too long");
        texts.push_back(code_points(word));
    }
    return {texts, code_points(phrase)};
}

void set_homes(Words& words, const std::vector<Home>& homes) {
    for (const auto& [word, placement, pinned] : homes) {
        const auto [row, col, down] = placement;
        require(word >= 0 && word < words.count(), "a home belongs to no word");
        require(std::min(row, col) >= -FARTHEST_HOME && std::max(row, col) <= FARTHEST_HOME,
                "a home is out of range");
        words.set_home(word, down ? Place{DOWN, col, row} : Place{ACROSS, row, col}, pinned);
    }
}

std::optional<std::vector<Placement>> lay_out(const std::vector<nb::str>& texts,
                                              const nb::str& phrase, bool barred, int max_rows,
                                              int max_cols, std::uint64_t seed, int effort,
                                              std::optional<double> seconds, bool threads,
                                              const nb::callable& report,
                                              const std::vector<Home>& homes) {
    Words words = read_words(texts, phrase);
    set_homes(words, homes);
    const Box limit{max_rows, max_cols};
    require(limit.longer() <= LONGEST_SIDE, "the limits are out of range");
    require(limit.shorter() >= 1 && limit.longer() >= words.longest,
            "a word does not fit the limits");
    require(limit.holds(words.home_bounds.box()), "the homes do not fit the limits");
    require(effort >= 1 && effort <= MOST_EFFORT, "the effort is out of range");
    require(!seconds || *seconds >= 0, "the seconds must be 0 or more");

    ReleasedGil gil;
    const Report report_to_python = [&](double share) {
        gil.with_gil([&] {
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            report(share);
        });
    };
    const Settings settings{barred, limit, seed, effort, seconds, threads};
    std::optional<Layout> found;
    gil.run([&] { found = search(words, settings, report_to_python); });
    if (!found) return std::nullopt;

    std::vector<Placement> placements;
    const Shift back = words.homes ? -found->shift : Shift{};
    for (const Place place : found->places) {
        const auto [direction, line, start] = back(place);
        const bool down = direction == DOWN;
        placements.emplace_back(down ? start : line, down ? line : start, down);
    }
    return placements;
}

void bind(nb::module_& module) {
    module.def("lay_out", &lay_out, "words"_a, nb::kw_only(), "phrase"_a, "barred"_a, "max_rows"_a,
               "max_cols"_a, "seed"_a, "effort"_a, "seconds"_a.none(), "threads"_a, "report"_a,
               "homes"_a = std::vector<Home>());
}

}  // namespace
}  // namespace cwkit::layout

NB_MODULE(_kernel, module) { cwkit::layout::bind(module); }
