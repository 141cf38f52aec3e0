#include "simd.hpp"

#ifdef CWKIT_HAS_AVX2

#include "avx2.hpp"
#include "propagator.hpp"

namespace cwkit::fill {

AVX2 INLINE_ALL bool propagate_with_avx2(Board& board) { return Propagator<Avx2Ops>(board).run(); }

}  // namespace cwkit::fill

#endif
