# shellcheck shell=bash
# Shared by the scripts. Nothing here reads stdin, and only the tests write to stdout.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$@"
  exit 1
}

# Prints the comment at the head of the calling script.
show_help() { sed -n '2,/^$/s/^# \{0,1\}//p' "$0"; }

# Usage: step TITLE COMMAND...
step() {
  local title=$1 start=$SECONDS
  shift
  echo "== $title" >&2
  "$@"
  echo "== $title: passed in $((SECONDS - start)) s" >&2
}

# Usage: configure PRESET [CMAKE-OPTION...]
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" 2>&1 </dev/null) && return
  echo "$log" >&2
  is_debian || say "the libraries needed are (by Debian's names): $(list_libraries)"
  die "CMake failed"
}

# Usage: build FOLDER [TARGET...]. Says nothing if there is nothing to do.
build() {
  ninja -C "$root/build/$1" -j "$jobs" "${@:2}" </dev/null |
    sed -uE '/^ninja: (Entering directory|no work to do)|Re-checking globbed/d' >&2
}

# Usage: run_tests FOLDER [CTEST-OPTION...]
run_tests() {
  ctest --test-dir "$root/build/$1" --parallel "$jobs" --output-on-failure --no-tests=error \
    --timeout 900 "${@:2}"
}

# Usage: test_preset PRESET [CTEST-OPTION...]. Leaves out the slow tests.
test_preset() {
  configure "$1"
  build "$1"
  run_tests "$1" --label-exclude slow "${@:2}"
}

# Usage: bench_count COMMAND... Prints the nodes of that engine's `bench`.
bench_count() {
  [[ $("$@" bench </dev/null | tail -n 1) =~ ^([0-9]+)\ nodes ]] || die "$* gave no bench count"
  echo "${BASH_REMATCH[1]}"
}

# Usage: expect_bench_count COUNT COMMAND...
expect_bench_count() {
  local count
  count=$(bench_count "${@:2}")
  [[ $count == "$1" ]] || die "${*:2} counts $count nodes, not $1"
  say "$count nodes: ${*:2}"
}

# Sets `scratch` to a new folder outside the checkout, which goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
}
