# shellcheck shell=bash disable=SC2154 # common.sh is sourced first.
# Builds for WebAssembly. None of this needs root.

# shellcheck source=scripts/lib/abseil.sh
source "$root/scripts/lib/abseil.sh"
# shellcheck source=scripts/lib/conda.sh
source "$root/scripts/lib/conda.sh"

# Usage: configure_web PRESET [CMAKE-OPTION...]
configure_web() {
  local abseil=$root/build/web-libraries
  require build
  require_node
  require_conda emscripten 4.0.9 emcc
  require_conda binaryen 121 wasm-opt # The one that comes with Emscripten is too old for it.
  export EM_BINARYEN_ROOT=$conda_tools/binaryen-121 EMCC_CORES=$jobs
  export EMSCRIPTEN=$conda_tools/emscripten-4.0.9/lib/emscripten-4.0.9
  export EMSDK_PYTHON=$conda_tools/emscripten-4.0.9/bin/python3
  build_abseil "$abseil" --toolchain "$root/cmake/web.cmake"
  configure "$@" -Dabsl_DIR="$abseil/lib/cmake/absl"
}

# Usage: copy_engine PRESET FOLDER PROGRAM... Puts the npm package's sources there, and those builds.
copy_engine() {
  local program
  mkdir -p "$2/engine/wasm"
  cp -r "$root/web/npm/." "$2"
  for program in "${@:3}"; do cp "$root/build/$1/bin/$program".{js,wasm} "$2/engine/wasm"; done
  # webpack's minifier refuses Emscripten's one top-level await, by which a thread starts under Node.
  sed -i -E "s/^if \(isNode\) isPthread = \(await (import\(.*\))\)\.(workerData.*);$/\
if (isNode \&\& !isPthread) \1.then((threads) => threads.\2 \&\& Module());/" "$2"/engine/wasm/*.js
}
