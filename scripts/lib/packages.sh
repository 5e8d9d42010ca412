# shellcheck shell=bash
# What each job needs, and how to get it. An entry is a Debian package, with `:COMMAND` if having
# that command from anywhere will do.

packages_for() {
  case $1 in
    build) echo g++:"${CXX:-c++}" cmake:cmake make:make ninja-build:ninja pkgconf:pkg-config \
      libabsl-dev rapidjson-dev nlohmann-json3-dev libcpp-httplib-dev libeigen3-dev \
      libcxxopts-dev zlib1g-dev ;;
    test) echo libgtest-dev libgmock-dev libbenchmark-dev python3:python3 ;;
    package) echo g++:g++ dpkg-dev:dpkg-shlibdeps file:file ;;
    check-package) echo git:git clang:clang++ curl:curl man-db:man qemu-user:qemu-x86_64 ;;
    sources) echo dpkg-dev:dpkg-source ;;
    aarch64) echo g++-aarch64-linux-gnu:aarch64-linux-gnu-g++ qemu-user:qemu-aarch64 ;;
    mingw) echo g++-mingw-w64-x86-64-posix:x86_64-w64-mingw32-g++-posix ;;
    mingw-tools) echo libz-mingw-w64-dev zip:zip ;;
    wine) echo wine:wine wine64 ;;
    check-windows) echo curl:curl unzip:unzip procps:pgrep qemu-user:qemu-x86_64 ;;
    debootstrap) echo git:git curl:curl debootstrap:debootstrap ;;
    node) echo nodejs:node npm:npm ;;
    browser) echo chromium:chromium ;;
    firefox) echo firefox-esr:firefox-esr ;;
    lint) echo git:git clang:clang++ clang-format:clang-format clang-tidy-22:clang-tidy-22 \
      shellcheck:shellcheck ;;
    limits) echo curl:curl ;;
    sanitize) echo clang:clang++ libclang-rt-dev llvm ;;
    slurm) echo slurmctld slurmd slurm-client munge iproute2:ss hostname:hostname ;;
  esac
}

has_command() { command -v "$1" >/dev/null; }

is_debian() { has_command dpkg-query && has_command apt-get; }

# Only Debian can be asked about a library. Elsewhere it is left to CMake to miss one.
is_missing() {
  if [[ $1 == *:* ]]; then
    ! has_command "${1#*:}"
  else
    is_debian && [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) != installed* ]]
  fi
}

install_packages() {
  local as_root=()
  is_debian || die "please install these (the names are Debian's): $*"
  if ((EUID != 0)); then
    has_command sudo || die "please run this as root: apt-get install $*"
    as_root=(sudo)
  fi
  say "installing $*"
  {
    "${as_root[@]}" apt-get update -qq || say "could not update the lists of packages"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "$@"
  } </dev/null >&2 || die "could not install: $*"
}

# Usage: require JOB...
require() {
  local job entry missing=()
  for job in "$@"; do
    for entry in $(packages_for "$job"); do
      if is_missing "$entry"; then missing+=("${entry%%:*}"); fi
    done
  done
  if ((${#missing[@]} > 0)); then install_packages "${missing[@]}"; fi
}

require_node() {
  require node
  (($(node -p 'parseInt(process.versions.node)') >= 20)) ||
    die "this needs Node.js 20 or later, not $(node --version)"
}

# The page's test and lint tools, as package-lock.json names them. Takes the top folder.
require_node_modules() {
  require_node
  if [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]]; then
    npm ci --prefix "$1" --no-audit --no-fund </dev/null >&2
  fi
}

list_libraries() {
  { packages_for build && packages_for test; } | tr ' ' '\n' | grep -v : | xargs
}
