# shellcheck shell=bash
# Tools from conda-forge, in the user's cache. None of this needs root.

conda_tools=${XDG_CACHE_HOME:-$HOME/.cache}/quatro

# Usage: require_conda PACKAGE VERSION PROGRAM [PACKAGE...]. Installs them in
# $conda_tools/PACKAGE-VERSION, unless that has the program.
require_conda() {
  local prefix=$conda_tools/$1-$2
  if [[ -x $prefix/bin/$3 ]]; then return; fi
  has_command micromamba || die "please install micromamba, which fetches $1 $2 from conda-forge"
  say "installing $1 $2 in $prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "$1=$2" "${@:4}" </dev/null >&2 || die "could not install $1"
}

# Sets `python` to an interpreter with all that builds and checks the package. QUATRO_PYTHON_VERSION
# names another version of it.
require_python() {
  local version=${QUATRO_PYTHON_VERSION:-3.11}
  require_conda python "$version" ruff nanobind=2.12 scikit-build-core pip numpy pytest chess \
    mypy=2.3 ruff=0.16
  # shellcheck disable=SC2034 # It is for the caller.
  python=$conda_tools/python-$version/bin/python
}
