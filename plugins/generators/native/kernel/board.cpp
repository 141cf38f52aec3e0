#include "board.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cwkit::layout {

void View::reset(int line_count, int line_length, int letter_planes) {
    lines = line_count;
    length = line_length;
    stride = lines / 8 + 1;
    const int margin = stride + 2 * CHUNK_BYTES;
    plane_bytes = std::ptrdiff_t{length} * stride + margin;
    const auto planes = {&inside, &first_line, &along, &perpendicular,
                         &filled, &crossable,  &open,  &letters};
    bytes.assign(margin + (planes.size() - 1 + letter_planes) * plane_bytes, 0);
    std::ptrdiff_t offset = margin;
    for (Byte** plane : planes) {
        *plane = bytes.data() + offset;
        offset += plane_bytes;
    }
    cells.resize(static_cast<std::size_t>(lines) * length);
    for (int position = 0; position < length; ++position) {
        flip_run(inside, bit(0, position), lines);
        flip_run(first_line, bit(0, position), 1);
    }
    stale_first = 0;
    stale_end = std::ptrdiff_t{length} * stride;
}

void Board::reset(Box box, Shift shift) {
    box_ = box;
    shift_ = shift;
    moved_ = words_.homes;
    moved_pins_ = words_.pins;
    for (int direction : {ACROSS, DOWN}) {
        views_[direction].reset(box.lines(direction), box.line_length(direction),
                                words_.plane_count);
    }
    places_.assign(words_.all.size(), Place{});
    written_at_.assign(words_.all.size(), -1);
    spare_ = words_.spare;
    placed_ = crossings_ = excess_crossings_ = 0;
}

void Board::put(int word, Place place) {
    places_[word] = place;
    fastest([this, word] {
        write_letters(word, places_[word]);
        toggle(word, places_[word], +1);
    });
}

// A removed word's letters stay until others are written over them, since most words come back.
void Board::write_letters(int word, Place place) {
    View& own = views_[place.direction];
    const View& other = views_[!place.direction];
    const int first_bit = other.bit(place.start, place.line);
    const int number = 2 * first_bit + place.direction;
    int* written_at = written_at_.data();
    if (written_at[word] == number) return;

    // Locals, because a write through a byte pointer makes the compiler reload every member.
    const std::ptrdiff_t plane_bytes = other.plane_bytes;
    Byte* letters = other.letters;
    View::Cell* cell = &own.cells[place.line * own.length + place.start];
    int bit = first_bit;
    for (const int plane : words_[word].planes) {
        written_at[cell->word] = -1;
        letters[cell->plane * plane_bytes + (bit >> 3)] &= static_cast<Byte>(~bit_in_byte(bit));
        letters[plane * plane_bytes + (bit >> 3)] |= bit_in_byte(bit);
        *cell++ = {static_cast<std::uint16_t>(word), static_cast<std::uint16_t>(plane)};
        ++bit;
    }
    written_at[word] = number;
    work_ += WORK_PER_LETTER * words_[word].length;
}

void Board::remove(int word) {
    fastest([this, word] { toggle(word, places_[word], -1); });
    places_[word] = Place{};
}

bool Board::may_cross_at(int word, Place place) const {
    const auto [direction, line, start] = place;
    for (int k = 0; k < words_[word].length; ++k) {
        if (word_at(direction, line, start + k) >= 0) return false;
        const int crosser = word_at(!direction, start + k, line);
        if (crosser >= 0 && letter_of(crosser, line) != words_[word].letters[k]) return false;
    }
    return true;
}

bool Board::home_is_inside(int word) const {
    const auto [direction, line, start] = home(word);
    return words_[word].home && line >= 0 && line < box_.lines(direction) && start >= 0 &&
           start + words_[word].length <= box_.line_length(direction);
}

bool Board::home_is_free(int word) const {
    if (!home_is_inside(word) || !may_cross_at(word, home(word))) return false;
    if (barred_) return true;
    const Place place = home(word);
    const auto filled = [&](int line, int position) {
        const int direction = place.direction;
        return line >= 0 && line < box_.lines(direction) && position >= 0 &&
               position < box_.line_length(direction) &&
               (word_at(direction, line, position) >= 0 ||
                word_at(!direction, position, line) >= 0);
    };
    const int line = place.line, end = place.start + words_[word].length;
    for (int at = place.start; at < end; ++at) {
        if (!filled(line, at) && (filled(line - 1, at) || filled(line + 1, at))) return false;
    }
    return !filled(line, place.start - 1) && !filled(line, end);
}

// Putting and removing flip the same bits.
void Board::toggle(int word, Place place, int sign) {
    const Word& text = words_[word];
    const int length = text.length;
    View& own = views_[place.direction];
    View& other = views_[!place.direction];
    const int first_bit = other.bit(place.start, place.line);
    const std::ptrdiff_t first_byte = own.bit(place.line, place.start) >> 3;
    const std::ptrdiff_t bytes = length * own.stride;
    own.mark_stale(first_byte, first_byte + bytes);
    other.mark_stale(first_bit >> 3, ((first_bit + length) >> 3) + 1);
    placed_ += sign;
    crossings_ += sign * count_run(other.along, first_bit, length);
    work_ += WORK_PER_TOGGLE;

    // The end of `first_line` has a bit for each letter, at the right distances, and then zeros.
    const Byte* pattern = own.first_line + own.length * own.stride - bytes;
    Byte* along = own.along + first_byte;
    flip_run(other.perpendicular, first_bit, length);
    for (std::ptrdiff_t at = 0; at < bytes; at += CHUNK_BYTES) {
        Chunk covered, flipped;
        load(covered, along + at);
        load(flipped, pattern + at);
        store(along + at, covered ^ flipped << (place.line & 7));
    }

    if (text.home && place == home(word)) {
        moved_ -= sign;
        moved_pins_ -= sign * text.pinned;
    }
    if (text.needs_check) [[unlikely]] {
        for_each_crosser(place, length, [&](int k, int) {
            int& spare = spare_[text.letters[k]];
            excess_crossings_ += std::min(spare, 0) - std::min(spare - sign, 0);
            spare -= sign;
        });
    }
}

}  // namespace cwkit::layout
