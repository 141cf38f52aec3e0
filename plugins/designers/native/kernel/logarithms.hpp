// Logarithms and powers that are alike on every machine, which those of <cmath> are not.
#pragma once

#include <algorithm>
#include <cstring>

#include "integers.hpp"

namespace cwkit::design {

// Right to within 0.01, for a positive number.
inline float rough_log2(float value) {
    u32 bits;
    std::memcpy(&bits, &value, sizeof bits);
    const float fraction = float(bits & 0x7FFFFF) / 0x800000;
    return float(int(bits >> 23) - 127) + fraction * (1.3466f - 0.3466f * fraction);
}

// Right to within 0.3%. It takes the exponent as at least -100, and at most 100.
inline float rough_exp2(float exponent) {
    const float biased = std::min(std::max(exponent, -100.f), 100.f) + 127;
    const int whole = int(biased);
    const u32 bits = u32(whole) << 23;
    float power;
    std::memcpy(&power, &bits, sizeof power);
    const float fraction = biased - float(whole);
    return power * (1 + fraction * (0.6602f + 0.3398f * fraction));
}

}  // namespace cwkit::design
