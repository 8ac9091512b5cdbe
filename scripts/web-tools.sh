# shellcheck shell=bash disable=SC2034 # scripts/web uses the variables.
# Sourced after tools.sh: finds or installs what only the browser game's build needs.

WEB_TARGET=wasm32-unknown-unknown
WEB_PACKAGES=(ca-certificates build-essential clang llvm python3 zopfli libharfbuzz-bin fonts-noto-cjk fonts-noto-core)
# conda-forge has no WebAssembly library for the Rust that Cargo.toml names.
CONDA_RUST_VERSION=1.96
# Older ones misread what this Rust writes.
BINARYEN_VERSION=121

# Exports the compilers for the browser. Call it in a subshell, so that native builds keep their own.
use_web_rust() {
  local prefix=${TOOLS%/*}/web-toolchain
  # ring and SQLite are C.
  export CC_wasm32_unknown_unknown=${CC_wasm32_unknown_unknown:-clang}
  export AR_wasm32_unknown_unknown=${AR_wasm32_unknown_unknown:-llvm-ar}
  [[ $("$CC_wasm32_unknown_unknown" --print-targets 2>/dev/null) = *wasm32* ]] ||
    fail "The browser game needs LLVM's clang and llvm-ar on the path. Apple's clang cannot compile it."
  [ ! -d "$(rustc --print target-libdir --target "$WEB_TARGET")" ] || return 0
  if [ ! -d "$prefix/lib/rustlib/$WEB_TARGET" ]; then
    if command -v rustup >/dev/null && rustup target add "$WEB_TARGET"; then
      return
    fi
    command -v micromamba >/dev/null ||
      fail "Rust's target $WEB_TARGET is missing. Add it with rustup, or install micromamba, and run this again."
    echo "Installing Rust $CONDA_RUST_VERSION for the browser in $prefix" >&2
    conda_install "$prefix" "rust=$CONDA_RUST_VERSION" "rust-std-$WEB_TARGET=$CONDA_RUST_VERSION"
  fi
  export RUSTC=$prefix/bin/rustc CARGO=$prefix/bin/cargo
}

# Its argument is cargo's folder for the tool.
build_bindgen() {
  local tool=packaging/web/bindgen version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  grep -qF "\"=$version\"" "$tool/Cargo.toml" ||
    fail "Cargo.lock has wasm-bindgen $version. Name that version in $tool/Cargo.toml, and run cargo update there."
  [ -d "$1" ] || echo "Building wasm-bindgen $version" >&2
  CARGO_TARGET_DIR=$1 cargo build --quiet --locked --release --manifest-path "$tool/Cargo.toml"
}

# Prints the path of a wasm-opt that is new enough, or fails.
find_wasm_opt() {
  local prefix=$TOOLS/binaryen-$BINARYEN_VERSION version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [ "${version:-0}" -ge "$BINARYEN_VERSION" ]; then
    command -v wasm-opt
    return
  fi
  if [ ! -x "$prefix/bin/wasm-opt" ]; then
    command -v micromamba >/dev/null || return
    echo "Installing binaryen $BINARYEN_VERSION" >&2
    conda_install "$prefix" "binaryen=$BINARYEN_VERSION" || return
  fi
  echo "$prefix/bin/wasm-opt"
}
