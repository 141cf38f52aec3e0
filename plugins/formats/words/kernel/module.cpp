// The Python bindings. ../_kernel.pyi describes them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>

#include "wordlist.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace cwkit::words {
namespace {

template <typename Item>
nb::bytes to_bytes(const std::vector<Item>& items) {
    return nb::bytes(items.data(), items.size() * sizeof(Item));
}

std::optional<nb::tuple> read_word_list(const nb::bytes& data, std::int32_t default_score,
                                        std::size_t most_lines, std::size_t longest_line,
                                        u64 highest_score) {
    const std::optional<WordList> list = read_words({data.c_str(), data.size()}, default_score,
                                                    {most_lines, longest_line, highest_score});
    if (!list) return {};
    nb::list groups;
    for (const auto& [length, group] : list->groups)
        groups.append(nb::make_tuple(length, nb::str(group.text.data(), group.text.size()),
                                     to_bytes(group.scores), to_bytes(group.copies)));
    return nb::make_tuple(groups, list->scored, list->lower_case);
}

void bind(nb::module_& module) {
    module.def("read_words", &read_word_list, "data"_a, nb::kw_only(), "default_score"_a,
               "most_lines"_a, "longest_line"_a, "highest_score"_a);
}

}  // namespace
}  // namespace cwkit::words

NB_MODULE(_kernel, module) { cwkit::words::bind(module); }
