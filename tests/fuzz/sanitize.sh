#!/usr/bin/env bash
# Builds the kernels with GCC under the named sanitizers, and fuzzes them for so many seconds.
set -euo pipefail
cd "$(dirname "$0")/../.."
sanitizers=$1 seconds=$2
home=build/sanitize-${sanitizers%%,*}

python3 -m venv "$home"
CXX=g++ CWKIT_REQUIRE_NATIVE=1 "$home/bin/python" -m pip install --quiet . \
  --config-settings=cmake.build-type=RelWithDebInfo --config-settings=install.strip=false \
  --config-settings=cmake.define.CMAKE_CXX_FLAGS="-fsanitize=$sanitizers -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

# Python itself is not instrumented, so the runtime must be loaded ahead of it. The sanitizers'
# shadow memory does not always fit beside a randomised address space.
runtime=$([ "$sanitizers" = thread ] && echo libtsan.so || echo libasan.so)
for setting in 0 avx512 1; do
  setarch --addr-no-randomize env CWKIT_NO_SIMD=$setting \
    LD_PRELOAD="$(g++ -print-file-name=$runtime) $(g++ -print-file-name=libstdc++.so)" \
    ASAN_OPTIONS=detect_leaks=0 TSAN_OPTIONS=halt_on_error=1 \
    "$home/bin/python" tests/fuzz/kernels.py $((seconds / 3))
done
