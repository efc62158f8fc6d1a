# shellcheck shell=bash
# Shared by the scripts beside it. Progress goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
cache=$HOME/.cache/hipify-half
export CCACHE_SLOPPINESS=pch_defines,time_macros
export SDK=${SDK:-$cache/sdk}

# install_packages [NAME...]: installs whichever Debian packages are missing, of
# those named and those that the build needs.
install_packages() {
  local installed name missing=() as_root=()
  set -- "$@" ccache clang-22 cmake g++ libclang-22-dev libcurl4-openssl-dev libedit-dev \
    libyaml-cpp-dev libzstd-dev lld-22 llvm-22-dev ninja-build zlib1g-dev
  # shellcheck disable=SC2016 # dpkg expands these
  installed=$(dpkg-query -Wf '${Package}=${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for name in "$@"; do
    grep -qxF "$name=installed" <<<"$installed" || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # One source that is down should not keep us from the others.
  "${as_root[@]}" apt-get -qq update >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure [CMAKE ARGS...]: a build folder that exists keeps its tools.
configure() {
  local tools=()
  [[ -f $build/build.ninja || -f $build/Makefile ]] || tools=(
    --fresh -G Ninja -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
  )
  (($# + ${#tools[@]})) || return 0
  cmake -S "$root" -B "$build" --log-level=WARNING "${tools[@]}" "$@" >&2
}

# compile TARGET...
compile() {
  cmake --build "$build" -j "$(nproc)" --target "$@" >&2 </dev/null
}
