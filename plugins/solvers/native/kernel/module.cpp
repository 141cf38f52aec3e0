// The Python bindings. ../_kernel.pyi describes them.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "fill_selector.hpp"
#include "part_search.hpp"
#include "released_gil.hpp"
#include "simd.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace cwkit::fill {
namespace {

template <typename Item>
using Array = nb::ndarray<const Item, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using GroupArgument = std::tuple<u32, nb::str, Array<std::int32_t>, Array<u16>>;
using LettersByCell = std::vector<std::pair<u32, nb::str>>;

TextView view_of(const nb::str& text) {
    // This call also readies a string made by the old C API, for the macros.
    const std::size_t size = std::size_t(PyUnicode_GetLength(text.ptr()));
    return {PyUnicode_DATA(text.ptr()), size, u32(PyUnicode_KIND(text.ptr()))};
}

std::u32string symbols_of(const nb::str& text) {
    std::u32string symbols;
    view_of(text).each([&](Symbol symbol) { symbols.push_back(symbol); });
    return symbols;
}

std::vector<std::pair<u32, Symbol>> single_symbols(const LettersByCell& letters) {
    std::vector<std::pair<u32, Symbol>> singles;
    for (const auto& [square, text] : letters) {
        std::u32string symbols = symbols_of(text);
        if (symbols.size() != 1) throw std::invalid_argument("a letter must be one character");
        singles.emplace_back(square, symbols[0]);
    }
    return singles;
}

nb::str to_str(std::u32string_view symbols) {
    PyObject* text =
        PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, symbols.data(), Py_ssize_t(symbols.size()));
    if (!text) throw nb::python_error();
    return nb::steal<nb::str>(text);
}

std::shared_ptr<Problem> make_problem(u32 cell_count, const std::vector<Problem::Squares>& slots,
                                      const LettersByCell& givens,
                                      const std::vector<GroupArgument>& groups,
                                      std::optional<u32> max_shared) {
    std::vector<GroupView> views;
    for (const auto& [length, text, scores, copies] : groups) {
        if (scores.size() != copies.size())
            throw std::invalid_argument("a group must have as many counts of copies as scores");
        views.push_back({length, view_of(text), scores.data(), copies.data(), scores.size()});
    }
    return std::make_shared<Problem>(cell_count, slots, single_symbols(givens), views, max_shared);
}

// The parts of one run mostly fix the same letters, so they share the pairs that say so.
nb::list parts_to_python(const std::vector<Part>& parts) {
    std::unordered_map<u64, nb::object> pairs;
    nb::list list;
    for (const Part& part : parts) {
        nb::list fixed, excluded;
        for (auto [square, symbol] : part.fixed) {
            nb::object& pair = pairs[u64{square} * SYMBOL_LIMIT + symbol];
            if (!pair.is_valid()) pair = nb::make_tuple(square, to_str({&symbol, 1}));
            fixed.append(pair);
        }
        for (const auto& [square, symbols] : part.excluded)
            excluded.append(nb::make_tuple(square, to_str(symbols)));
        list.append(nb::make_tuple(nb::tuple(fixed), nb::tuple(excluded), part.share));
    }
    return list;
}

nb::tuple run_part(PartSearch& search, const LettersByCell& fixed, const LettersByCell& excluded,
                   double share, u64 steps, u64 seed, bool keep_fills, bool first_only,
                   const nb::callable& stopped) {
    Part part{single_symbols(fixed), {}, share};
    for (const auto& [square, text] : excluded)
        part.excluded.emplace_back(square, symbols_of(text));
    ReleasedGil gil;
    const Poll poll = [&] {
        bool stop = false;
        gil.now_and_then([&] { stop = bool(nb::bool_(stopped())); });
        return stop;
    };
    PartResult result;
    gil.run([&] { result = search.run(part, {steps, seed, keep_fills, first_only}, poll); });
    nb::list fills;
    const std::size_t size = search.problem().square_count;
    for (std::size_t fill = 0; keep_fills && fill < result.count; fill++)
        fills.append(to_str(std::u32string_view(result.fills).substr(fill * size, size)));
    return nb::make_tuple(result.count, fills, parts_to_python(result.remaining));
}

class Fills {
public:
    Fills(std::shared_ptr<Problem> problem, u64 seed, u32 selected_fills, u32 improve_steps,
          u32 threads)
        : selector_(std::move(problem), {seed, selected_fills, improve_steps, threads},
                    [this] { return poll(); }) {}

    std::optional<nb::str> next(const nb::callable& report) {
        if (state_ != State::ready)
            throw std::runtime_error("this search is running, or was stopped");
        state_ = State::running;
        report_ = report;
        std::optional<Fill> fill;
        try {
            gil_.run([&] { fill = selector_.next(); });
        } catch (const std::exception&) {
            state_ = State::stopped;
            throw;
        }
        state_ = State::ready;
        return text(fill);
    }

    std::optional<nb::str> unfinished() const {
        if (state_ == State::running) throw std::runtime_error("this search is running");
        return text(selector_.unfinished());
    }

private:
    // A search that was stopped cannot go on from the middle of a step.
    enum class State { ready, running, stopped };

    std::optional<nb::str> text(const std::optional<Fill>& fill) const {
        if (!fill) return {};
        return to_str(selector_.problem().text(*fill));
    }

    bool poll() {
        gil_.now_and_then([&] { report_(selector_.progress()); });
        return false;
    }

    FillSelector selector_;
    ReleasedGil gil_;
    nb::handle report_;
    State state_ = State::ready;
};

void bind(nb::module_& module) {
    // A daemon thread may still hold a search when the interpreter exits.
    nb::set_leak_warnings(false);
    nb::class_<Problem>(module, "Problem")
        .def(nb::new_(&make_problem), "cell_count"_a, "slots"_a, "givens"_a, "groups"_a,
             "max_shared"_a.none());
    nb::class_<PartSearch>(module, "PartSearch")
        .def(nb::init<std::shared_ptr<Problem>>(), "problem"_a)
        .def("run", &run_part, "fixed"_a, "excluded"_a, "share"_a, nb::kw_only(), "steps"_a,
             "seed"_a, "keep_fills"_a, "first_only"_a, "stopped"_a);
    nb::class_<Fills>(module, "Fills")
        .def(nb::init<std::shared_ptr<Problem>, u64, u32, u32, u32>(), "problem"_a, nb::kw_only(),
             "seed"_a, "selected_fills"_a, "improve_steps"_a, "threads"_a)
        .def("next", &Fills::next, "report"_a)
        .def("unfinished", &Fills::unfinished);
    module.def("choose_instructions", &choose_instructions);
}

}  // namespace
}  // namespace cwkit::fill

NB_MODULE(_kernel, module) { cwkit::fill::bind(module); }
