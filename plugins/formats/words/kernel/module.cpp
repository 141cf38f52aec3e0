// The Python bindings. ../_kernel.pyi describes them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "packer.hpp"

namespace nb = nanobind;

namespace cwkit::words {
namespace {

// It lasts as long as the string does.
std::string_view utf8(nb::handle text) {
    Py_ssize_t size;
    const char* data = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (!data) throw nb::python_error();
    return {data, std::size_t(size)};
}

nb::str to_str(std::string_view text) { return nb::str(text.data(), text.size()); }
nb::object to_str(u32 character) { return nb::steal(PyUnicode_FromOrdinal(int(character))); }

template <typename Item>
nb::bytes to_bytes(const std::vector<Item>& items) {
    return nb::bytes(items.data(), items.size() * sizeof(Item));
}

Speller to_speller(nb::handle speller) {
    Speller copy;
    for (auto [sign, spelling] : nb::cast<nb::dict>(speller.attr("table"))) {
        const char* at = utf8(sign).data();
        const u32 character = next_character(at);
        if (copy.table.size() <= character) copy.table.resize(character + 1);
        copy.table[character] = utf8(spelling);
    }
    auto method = [speller](const char* name) {
        return [call = nb::object(speller.attr(name))](std::string_view text) {
            return std::string(utf8(call(to_str(text))));
        };
    };
    copy.spell = method("spell");
    copy.text_of = method("text_of");
    return copy;
}

Lines split_lines(nb::handle text, char separator, nb::callable is_plain, u16 longest_line) {
    auto asks = [is_plain](u32 character) { return nb::cast<bool>(is_plain(to_str(character))); };
    return {utf8(text), separator, asks, longest_line};
}

nb::tuple pack(Lines& lines, nb::list words, const std::vector<std::optional<std::int32_t>>& scores,
               nb::handle speller, std::int32_t default_score) {
    bool scored = lines.scored;
    for (std::size_t at = 0; at < scores.size(); at++)
        scored |= scores[at] && !utf8(words[at]).empty();
    Packer packer(to_speller(speller), scored, default_score);
    std::size_t next = 0;
    lines.drain([&](std::string_view word, std::int32_t score) {
        if (word.empty()) {
            score = scores.at(next).value_or(NO_SCORE);
            word = utf8(words[next++]);
        }
        packer.add(word, score);
    });
    nb::list groups;
    for (std::size_t length = 1; length <= packer.longest(); length++)
        if (const Group group = packer.take(length); !group.text.empty())
            groups.append(nb::make_tuple(length, to_str(group.text), to_bytes(group.scores),
                                         to_bytes(group.copies)));
    nb::dict phrases;
    for (auto& [key, text] : packer.phrases)
        phrases[nb::make_tuple(to_str(u32(key)), key >> 32)] = to_str(std::exchange(text, {}));
    return nb::make_tuple(groups, scored, phrases);
}

void bind(nb::module_& module) {
    nb::class_<Lines>(module, "Lines")
        .def_prop_ro("count", &Lines::count)
        .def_ro("untidy", &Lines::untidy)
        .def_ro("characters", &Lines::characters)
        .def("pack", &pack);
    module.def("split_lines", &split_lines, nb::keep_alive<0, 1>());
}

}  // namespace
}  // namespace cwkit::words

NB_MODULE(_kernel, module) { cwkit::words::bind(module); }
