# shellcheck shell=bash disable=SC2154 # common.sh is sourced first.
# Cross-building for Windows, and running the result under Wine.

# shellcheck source=scripts/lib/abseil.sh
source "$root/scripts/lib/abseil.sh"

# shellcheck disable=SC2034 # The scripts that source this file use it.
mingw=x86_64-w64-mingw32
windows_libraries=$root/build/windows-libraries # cmake/mingw.cmake looks there.

provide_engine_libraries() {
  require build mingw
  build_abseil "$windows_libraries" --toolchain "$root/cmake/mingw.cmake"
}

# Those that are only headers are copied out of /usr, whose other headers would hide MinGW's.
provide_tool_libraries() {
  local sources=$root/build/sources
  provide_engine_libraries
  require mingw-tools
  if [[ -f $windows_libraries/include/httplib.h ]]; then return; fi
  fetch_sources cpp-httplib
  dpkg-query --listfiles nlohmann-json3-dev libcxxopts-dev libeigen3-dev | sed -n 's|^/usr/||p' |
    tar -c -C /usr --no-recursion --exclude 'share/doc' -T - | tar -x -C "$windows_libraries"
  cp "$sources/cpp-httplib/httplib.h" "$windows_libraries/include"
}

# Makes a Windows of the script's own in `scratch`, which it sets. All of it goes when the script ends.
start_wine() {
  require wine
  scratch=$(mktemp -d)
  export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8 DISPLAY=
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # No downloads, and no menu entries.
  trap 'wineserver --kill; wineserver --wait; rm -rf --one-file-system "$scratch"' EXIT
  mkdir "$WINEPREFIX"
  # Otherwise Wine's services would start again with a later program, and hold on to its pipes.
  wineserver --persistent
  wine wineboot --init </dev/null >"$scratch/wine.log" 2>&1 || die "$(<"$scratch/wine.log")"
}
