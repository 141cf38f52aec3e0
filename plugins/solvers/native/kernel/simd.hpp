// Chooses between the portable inner loops and those for AVX2 and AVX-512.
#pragma once

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC) && !defined(__clang__))
#define CWKIT_HAS_AVX2
#ifdef __GNUC__
#define CWKIT_HAS_AVX512
#endif
#endif

namespace cwkit::fill {

class Board;
using Propagate = bool (*)(Board&);

// Reads the processor's features and CWKIT_NO_SIMD. Searches that start later follow its choice.
// Returns whether that is a vector path.
bool choose_instructions();

Propagate chosen_propagator();

#ifdef CWKIT_HAS_AVX2
bool propagate_with_avx2(Board& board);
#endif
#ifdef CWKIT_HAS_AVX512
bool propagate_with_avx512(Board& board);
#endif

}  // namespace cwkit::fill
