// Random numbers that are the same on every machine, which <random>'s distributions are not.
#pragma once

#include <utility>
#include <vector>

#include "integers.hpp"

namespace cwkit {

class Random {
public:
    explicit Random(u64 seed) : state_(seed) {}

    // SplitMix64.
    u64 next() {
        u64 value = state_ += 0x9E3779B97F4A7C15;
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
        value = (value ^ value >> 27) * 0x94D049BB133111EB;
        return value ^ value >> 31;
    }

    int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<unsigned>(bound) >> 32);
    }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }

    // From 0 up to, but without, 1.
    float fraction() { return float(next() >> 40) / float(1 << 24); }

    // A value that is half as likely to exceed each further multiple of `half_life`.
    int decaying(int half_life) {
        // Two statements, since compilers differ in which operand of a sum they draw first.
        const int halvings = static_cast<int>(lowest_bit(next() | 1U << 30));
        return halvings * half_life + below(half_life);
    }

    // Moves a random choice of `count` items to the front, in random order.
    template <class Item>
    void draw(std::vector<Item>& items, int count) {
        const int last = static_cast<int>(items.size()) - 1;
        for (int k = 0; k < count; ++k) std::swap(items[k], items[between(k, last)]);
    }

private:
    u64 state_;
};

}  // namespace cwkit
