# Shared by windows.sh and arm.sh: installs cwkit, with its kernels, into another platform's Python.
# They set `home`, the folder in which all of it is kept between runs.

export PYTHONSAFEPATH=1 # or the checkout's cwkit/ would stand in for the installed one

need() { # a program, and where it comes from
  command -v "$1" > /dev/null || { echo "$1 is missing: install $2" >&2; exit 2; }
}

install_tools() { # beside uv and the build system
  [ -d "$home/tools" ] || python3 -m venv "$home/tools"
  python3 -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' |
    "$home/tools/bin/python" -m pip install --quiet --requirement /dev/stdin uv cmake ninja "$@"
  PATH=$home/tools/bin:$PATH
}

fetch() { # conda's name for the platform, and a package with any version
  local folder=$home/${2%%=*}
  need micromamba "it from conda-forge"
  [ -d "$folder" ] || micromamba create --yes --quiet --prefix "$folder" --platform "$1" --channel conda-forge "$2"
}

build_wheel() { # the wheel's platform tag, the kernels' suffix, then CMake's arguments
  local arguments=(-DSKBUILD_SOABI= "-DNB_SUFFIX=$2" "${@:3}")
  rm -rf "$home/dist"
  CWKIT_REQUIRE_NATIVE=1 "$home/tools/bin/python" -m pip wheel . --quiet \
    --no-deps --no-build-isolation --wheel-dir "$home/dist" --config-settings=build-dir="$home/kernels" \
    --config-settings=cmake.python-hints=false --config-settings=wheel.tags="cp311-cp311-$1" \
    --config-settings=cmake.define.Python_EXECUTABLE="$home/tools/bin/python" \
    "${arguments[@]/#/--config-settings=cmake.args=}"
}

install_libraries() { # uv's name for the platform, and the folder
  # Unlike pip, uv chooses dependencies for the target rather than for this machine.
  uv pip install --quiet --python "$home/tools/bin/python" --python-version 3.11 --python-platform "$1" \
    --target "$2" --compile-bytecode --requirements pyproject.toml --extra test pip
}
