#include "simd.hpp"

#include <atomic>
#include <cstdlib>
#include <string_view>

#include "portable.hpp"
#include "propagator.hpp"

namespace cwkit::fill {
namespace {

bool propagate_portably(Board& board) { return Propagator<PortableOps>(board).run(); }

std::atomic<Propagate> chosen{propagate_portably};

#if defined(CWKIT_HAS_AVX2) && defined(_MSC_VER) && !defined(__clang__)
bool processor_has_avx2() {
    constexpr int POPCNT_XSAVE_AVX = 1 << 23 | 1 << 27 | 1 << 28,
                  BMI_AVX2_BMI2 = 1 << 3 | 1 << 5 | 1 << 8;
    constexpr unsigned SAVES_YMM = 6;
    int leaves[4], basic[4], extended[4];
    __cpuid(leaves, 0);
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return leaves[0] >= 7 && (basic[2] & POPCNT_XSAVE_AVX) == POPCNT_XSAVE_AVX &&
           (extended[1] & BMI_AVX2_BMI2) == BMI_AVX2_BMI2 && (_xgetbv(0) & SAVES_YMM) == SAVES_YMM;
}
#elif defined(CWKIT_HAS_AVX2)
bool processor_has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}
#endif

#ifdef CWKIT_HAS_AVX512
bool processor_has_avx512() {
    return processor_has_avx2() && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("gfni");
}
#endif

}  // namespace

bool choose_instructions() {
    Propagate propagate = propagate_portably;
#ifdef CWKIT_HAS_AVX2
    const char* variable = std::getenv("CWKIT_NO_SIMD");
    const std::string_view setting = variable ? variable : "";
    const bool allows_all = setting.empty() || setting == "0";
    if ((allows_all || setting == "avx512") && processor_has_avx2())
        propagate = propagate_with_avx2;
#endif
#ifdef CWKIT_HAS_AVX512
    if (allows_all && processor_has_avx512()) propagate = propagate_with_avx512;
#endif
    chosen = propagate;
    return propagate != propagate_portably;
}

Propagate chosen_propagator() { return chosen; }

}  // namespace cwkit::fill
