# shellcheck shell=bash disable=SC2154 # common.sh is sourced first.
# Builds for WebAssembly. None of this needs root.

# shellcheck source=scripts/lib/abseil.sh
source "$root/scripts/lib/abseil.sh"

web_tools=${XDG_CACHE_HOME:-$HOME/.cache}/quatro

# Usage: require_conda PACKAGE VERSION PROGRAM. Installs it in $web_tools/PACKAGE-VERSION.
require_conda() {
  local prefix=$web_tools/$1-$2
  if [[ -x $prefix/bin/$3 ]]; then return; fi
  has_command micromamba || die "please install micromamba, which fetches $1 $2 from conda-forge"
  say "installing $1 $2 in $prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "$1=$2" </dev/null >&2 || die "could not install $1"
}

# Usage: configure_web PRESET [CMAKE-OPTION...]
configure_web() {
  local abseil=$root/build/web-libraries
  require build
  require_node
  require_conda emscripten 4.0.9 emcc
  require_conda binaryen 121 wasm-opt # The one that comes with Emscripten is too old for it.
  export EM_BINARYEN_ROOT=$web_tools/binaryen-121 EMCC_CORES=$jobs
  export EMSCRIPTEN=$web_tools/emscripten-4.0.9/lib/emscripten-4.0.9
  export EMSDK_PYTHON=$web_tools/emscripten-4.0.9/bin/python3
  build_abseil "$abseil" --toolchain "$root/cmake/web.cmake"
  configure "$@" -Dabsl_DIR="$abseil/lib/cmake/absl"
}

# Usage: copy_engine PRESET FOLDER PROGRAM... Puts the npm package's sources there, and those builds.
copy_engine() {
  local program
  mkdir -p "$2/engine/wasm"
  cp -r "$root/web/npm/." "$2"
  for program in "${@:3}"; do cp "$root/build/$1/bin/$program".{js,wasm} "$2/engine/wasm"; done
}
