#!/usr/bin/env bash
# Installs the committed cwkit in each of the named ways, outside the checkout, and runs the main
# jobs there. Without names it tries them all. PYTHON picks the interpreter.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git clone --quiet "$checkout" source
cp -r source/examples .
python=${PYTHON:-python3}
export CWKIT_REQUIRE_NATIVE=1 PIP_DISABLE_PIP_VERSION_CHECK=1

install() { # NAME, then pip's arguments
  "$python" -m venv "$1"
  "$1/bin/python" -m pip install --quiet "${@:2}"
}

tool() { # runs build or uv
  [ -d tools ] || install tools build uv
  tools/bin/python -m "$@"
}

distributions() {
  [ -d dist ] || tool build --outdir dist source > build.log # the wheel is built from the sdist
}

studio_answers() { # the command
  CWKIT_DATA=$scratch/data "$python" - "$@" studio --no-browser << 'END'
import subprocess, sys, urllib.request
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True) as studio:
    try:
        address = studio.stdout.readline().strip()
        for path in ("", "script/main.js", "setup?language=de"):
            direct.open(address + path).read()
    finally:
        studio.terminate()
END
}

main_jobs() { # the number of fallback warnings expected, then the command
  rm -f sheet.*
  "${@:2}" generate examples/weather.cwf -o sheet.pdf -o sheet.html -o sheet.ipuz 2> said
  "${@:2}" fill examples/mini.matrix examples/mini.words -n > fills 2>> said
  "${@:2}" design --size 7 --theme Rainbow --effort quick -o sheet.json 2>> said
  "${@:2}" convert sheet.ipuz sheet.png
  studio_answers "${@:2}"
  [ "$(head -c 4 sheet.pdf)" = %PDF ] && [ -s sheet.html ] && [ -s sheet.png ] && [ -s fills ] &&
    [ -s sheet.json ] && [ "$(grep -c 'is not available' said)" = "$1" ] || { cat said; return 1; }
}

way_no_compiler() {
  (
    unset CWKIT_REQUIRE_NATIVE
    install pure pip
    CXX=/nonexistent pure/bin/python -m pip wheel --quiet --no-deps --wheel-dir pure-dist ./source
  )
  pure/bin/python -m pip install --quiet pure-dist/*.whl
  main_jobs 4 pure/bin/cwkit
}

way_wheel() {
  distributions
  install wheel dist/*.whl
  main_jobs 0 wheel/bin/cwkit
}

way_sdist() {
  distributions
  install sdist dist/*.tar.gz
  main_jobs 0 sdist/bin/cwkit
}

way_git() {
  install git "git+file://$scratch/source"
  main_jobs 0 git/bin/cwkit
}

way_uv_tool() {
  distributions
  UV_TOOL_DIR=$scratch/uv UV_TOOL_BIN_DIR=$scratch/bin tool uv tool install --quiet --python "$python" dist/*.whl
  main_jobs 0 bin/cwkit
}

way_no_avx2() { # needs qemu-user on x86-64
  [ -d wheel ] || way_wheel
  main_jobs 0 qemu-x86_64 -cpu Nehalem wheel/bin/python -m cwkit
}

way_lowest() { # the whole test suite, with the oldest libraries that pyproject.toml allows
  install lowest pip
  tool uv pip install --quiet --python lowest --resolution lowest-direct --editable './source[test]'
  (cd source && ../lowest/bin/python -m pytest --quiet)
}

[ $# -gt 0 ] || set -- no_compiler wheel sdist git uv_tool no_avx2 lowest
for way in "$@"; do
  "way_$way"
  echo "install $way: works with $("$python" --version)"
done
