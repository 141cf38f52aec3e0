#pragma once

#include "bits.hpp"

namespace cwkit::fill {

// SplitMix64. The standard library's distributions differ between platforms, and fills must not.
class Random {
public:
    explicit Random(u64 seed) : state_(seed) {}

    u64 next() {
        u64 mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    u32 below(std::size_t bound) { return u32(((next() >> 32) * bound) >> 32); }

    // From 0 up to, but without, 1.
    float fraction() { return float(next() >> 40) / float(1 << 24); }

private:
    u64 state_;
};

}  // namespace cwkit::fill
