#!/usr/bin/env bash
# Installs the committed cwkit in each of the named ways, outside the checkout, and runs the main
# jobs there. Without names it tries them all. PYTHON picks the interpreter.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git clone --quiet "$checkout" source
python=${PYTHON:-python3}
export CWKIT_REQUIRE_NATIVE=1 PIP_DISABLE_PIP_VERSION_CHECK=1

install() { # NAME, then pip's arguments
  "$python" -m venv "$1"
  "$1/bin/python" -m pip install --quiet "${@:2}"
}

tool() { # runs build, pipx or uv
  [ -d tools ] || install tools build pipx uv
  tools/bin/python -m "$@"
}

distributions() {
  [ -d dist ] || tool build --outdir dist source > build.log # the wheel is built from the sdist
}

main_jobs() {
  "$python" source/tests/platforms/main_jobs.py "$@"
}

way_no_compiler() {
  (
    unset CWKIT_REQUIRE_NATIVE
    install pure pip
    CXX=/nonexistent pure/bin/python -m pip wheel --quiet --no-deps --wheel-dir pure-dist ./source
  )
  pure/bin/python -m pip install --quiet pure-dist/*.whl
  main_jobs --pure "$scratch/pure/bin/cwkit"
}

way_wheel() {
  distributions
  install wheel dist/*.whl
  main_jobs "$scratch/wheel/bin/cwkit"
}

way_sdist() {
  distributions
  install sdist dist/*.tar.gz
  main_jobs "$scratch/sdist/bin/cwkit"
}

way_git() {
  install git "git+file://$scratch/source"
  main_jobs "$scratch/git/bin/cwkit"
}

way_uv_tool() {
  distributions
  UV_TOOL_DIR=$scratch/uv UV_TOOL_BIN_DIR=$scratch/bin tool uv tool install --quiet --python "$python" dist/*.whl
  main_jobs "$scratch/bin/cwkit"
}

way_pipx() {
  distributions
  PIPX_HOME=$scratch/pipx PIPX_BIN_DIR=$scratch/pipx-bin PIPX_MAN_DIR=$scratch/man \
    tool pipx install --quiet --python "$python" dist/*.whl
  main_jobs "$scratch/pipx-bin/cwkit"
}

way_no_avx2() { # needs qemu-user on x86-64
  [ -d wheel ] || way_wheel
  main_jobs qemu-x86_64 -cpu Nehalem "$scratch/wheel/bin/python" -m cwkit
}

way_lowest() { # the whole test suite, with the oldest libraries that pyproject.toml allows
  install lowest pip
  tool uv pip install --quiet --python lowest --resolution lowest-direct --editable './source[test]'
  (cd source && ../lowest/bin/python -m pytest --quiet --numprocesses auto)
}

[ $# -gt 0 ] || set -- no_compiler wheel sdist git uv_tool pipx no_avx2 lowest
for way in "$@"; do
  "way_$way"
  echo "install $way: works with $("$python" --version)"
done
