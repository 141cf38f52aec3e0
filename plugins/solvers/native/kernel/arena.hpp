#pragma once

#include <algorithm>
#include <vector>

#include "bits.hpp"

namespace cwkit::fill {

// Vector code may read, and write, this many u64 past the end of a list of words.
constexpr u32 OVERRUN = 16;

// A stack of memory whose contents never move: backtracking frees by resetting its top.
class Arena {
public:
    struct Mark {
        std::size_t pages;
        u64* top;
        u64* end;
    };

    // Room for `size` items and the overrun. It stays free until `keep` is called.
    u64* room(std::size_t size) {
        if (std::size_t(now_.end - now_.top) < size + OVERRUN) next_page(size + OVERRUN);
        return now_.top;
    }

    void keep(std::size_t size) { now_.top += size; }

    u64* take(std::size_t size) {
        u64* start = room(size);
        keep(size);
        return start;
    }

    Mark mark() const { return now_; }
    void release(const Mark& mark) { now_ = mark; }

private:
    static constexpr std::size_t PAGE = 1 << 16;

    void next_page(std::size_t size) {
        if (now_.pages == pages_.size()) pages_.emplace_back();
        std::vector<u64>& page = pages_[now_.pages];
        if (page.size() < size) page.assign(std::max(size, PAGE), 0);
        now_ = {now_.pages + 1, page.data(), page.data() + page.size()};
    }

    std::vector<std::vector<u64>> pages_;
    Mark now_{0, nullptr, nullptr};
};

}  // namespace cwkit::fill
