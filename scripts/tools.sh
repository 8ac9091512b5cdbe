# shellcheck shell=bash
# Sourced after prepare.sh: finds the programs that only checks and the browser game need, or installs them in the user's cache.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tengen/tools

# Arguments: a program, and the version to fetch if it is missing. Fails if it cannot be had ready-made.
find_tool() {
  local prefix=$TOOLS/$1-$2
  PATH="$PATH:$prefix/bin"
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null || return
  echo "Installing $1 $2" >&2
  conda_install "$prefix" "$1=$2"
}

# Arguments: a folder, and the packages of conda-forge to install in it.
conda_install() {
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}
