# shellcheck shell=bash disable=SC2154 # common.sh is sourced first.
# Libraries for other platforms, from Debian's source packages. None of this needs root.

# Usage: fetch_sources PACKAGE... Unpacks each in build/sources/PACKAGE, unless it is there.
# apt gets lists of its own, so the system's stay as they are.
fetch_sources() {
  local package release sources=$root/build/sources
  local state=$sources/.apt
  local options=(-qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$state/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$state"
    -o APT::Sandbox::User="$(id -un)")
  for package in "$@"; do
    if [[ -d $sources/$package ]]; then continue; fi
    is_debian || die "please unpack the source of $package in $sources/$package"
    require sources
    if [[ ! -d $state ]]; then
      mkdir -p "$state/lists/partial"
      release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
      # shellcheck disable=SC2016 # These are apt's variables.
      apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Release: $release" "Identifier: Packages" | sort -u >"$state/sources.list"
      apt-get "${options[@]}" update || say "could not update the lists of source packages"
    fi
    if ! (cd "$state" && apt-get "${options[@]}" source "$package" >/dev/null &&
      mv "$package"-*/ "$sources/$package"); then
      rm -rf "$state"
      die "could not get the source of $package"
    fi
  done </dev/null >&2
  rm -rf "$state"
}

# Usage: build_abseil PREFIX CMAKE-OPTION... Builds the parts of Abseil that we link, unless PREFIX
# has them. The options name the toolchain. Give CMake -Dabsl_DIR=PREFIX/lib/cmake/absl afterwards.
build_abseil() {
  local prefix=$1 log
  if [[ $prefix/lib/cmake/absl/abslConfig.cmake -nt $root/cmake/abseil/CMakeLists.txt ]]; then
    return
  fi
  fetch_sources abseil
  say "building Abseil"
  rm -rf "$prefix/abseil-build" "$prefix/lib/cmake/absl"
  log=$({
    cmake -S "$root/cmake/abseil" -B "$prefix/abseil-build" -G Ninja \
      -DABSEIL_SOURCE="$root/build/sources/abseil" -DCMAKE_INSTALL_PREFIX="$prefix" "${@:2}" &&
      ninja -C "$prefix/abseil-build" -j "$jobs" install
  } 2>&1 </dev/null) || die "$log"$'\n'"could not build Abseil"
  rm -rf "$prefix/abseil-build"
}
