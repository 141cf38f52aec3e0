#!/usr/bin/env bash
# Runs the tests on CPython for Windows, under Wine, and then the studio's page against it.
# With arguments it passes them to pytest, and leaves the page out.
set -euo pipefail
cd "$(dirname "$0")/../.."
home=$PWD/build/windows
. tests/platforms/cross.sh
need wine "Debian's wine and wine64"
export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe='
export WINEPATH=$home/poppler/Library/bin

windows() { # Python cannot take a file of Linux's as a standard stream, but it can a pipe.
  true | wine "$@" 2>&1 | cat
}

install_tools ziglang
fetch win-64 python=3.11
fetch win-64 poppler
zig=$("$home/tools/bin/python" -c 'import ziglang; print(ziglang.__path__[0])')/zig
wrap() { # CMake wants one program for each of zig's commands
  printf '#!/bin/sh\nexec "%s" %s "$@" %s\n' "$zig" "$1" "${2:-}" > "$home/tools/bin/zig-$1"
  chmod +x "$home/tools/bin/zig-$1"
}
# zig builds its C and C++ libraries anew for each set of these flags, which takes minutes.
for compiler in cc c++; do wrap $compiler '-target x86_64-windows-gnu -O3 -fno-lto'; done
wrap ar
wrap ranlib

if [ ! -d "$WINEPREFIX" ]; then
  windows winecfg /v win10 > /dev/null
  zig-cc -shared tests/platforms/bcryptprimitives.c -lbcrypt \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
fi
ln -sfn /usr/share/fonts "$WINEPREFIX/drive_c/windows/Fonts/linux" # Wine has none of its own there

build_wheel win_amd64 .pyd -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
  -DCMAKE_CXX_COMPILER="$home/tools/bin/zig-c++" \
  -DCMAKE_AR="$home/tools/bin/zig-ar" -DCMAKE_RANLIB="$home/tools/bin/zig-ranlib" \
  -DPython_INCLUDE_DIR="$home/python/include" -DPython_LIBRARY="$home/python/libs/python311.lib"
install_libraries x86_64-pc-windows-msvc "$home/python/Lib/site-packages"
cp tests/platforms/sitecustomize.py "$home/python/Lib/site-packages"
python=$home/python/python.exe
windows "$python" -m pip install --quiet --no-index --no-deps --force-reinstall \
  --no-warn-script-location "$home"/dist/*.whl

if [ $# -gt 0 ]; then
  windows "$python" -m pytest -p no:cacheprovider "$@"
else
  windows "$python" tests/platforms/main_jobs.py "$home/python/Scripts/cwkit.exe"
  windows "$python" -m pytest -p no:cacheprovider --numprocesses auto --dist loadfile
  CWKIT_STUDIO_PYTHON="wine '$python'" .venv/bin/pytest tests/plugins/studio/browser/page -k 'not firefox'
fi
