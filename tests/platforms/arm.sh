#!/usr/bin/env bash
# Runs the kernels' tests on CPython for 64-bit ARM Linux, under qemu. Arguments go to pytest instead.
set -euo pipefail
cd "$(dirname "$0")/../.."
home=$PWD/build/arm
. tests/platforms/cross.sh
need qemu-aarch64 "Debian's qemu-user"
need aarch64-linux-gnu-g++ "Debian's g++-aarch64-linux-gnu"

install_tools
fetch linux-aarch64 python=3.11
build_wheel linux_aarch64 .so -DCMAKE_SYSTEM_NAME=Linux \
  -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DPython_INCLUDE_DIR="$home/python/include/python3.11"
packages=$home/python/lib/python3.11/site-packages
install_libraries aarch64-manylinux_2_34 "$packages"
python3 -m zipfile --extract "$home"/dist/*.whl "$packages"

# Linux cannot start an ARM program by itself, so this is what the tests get as sys.executable.
python=$home/python/bin/emulated
cat > "$python" << 'END'
#!/bin/sh
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$0" "${0%/*}/python3.11" "$@"
END
chmod +x "$python"

if [ $# -eq 0 ]; then
  "$python" tests/platforms/main_jobs.py "$python" -m cwkit
  set -- tests/platforms tests/plugins/{solvers/native,generators/native,designers,formats/words}
fi
"$python" -m pytest -p no:cacheprovider --numprocesses auto "$@"
