#!/usr/bin/env bash
# Builds, serves and tests Meada, after setting up whatever is missing. Run it alone for help.
set -euo pipefail
cd "$(dirname "$0")"

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/meada
TARGET=${CARGO_TARGET_DIR:-target}
WASM=wasm32-unknown-unknown
RUST=1.96.0
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
export PATH=$TOOLS/rust/bin:$TOOLS/bindgen/bin:$TOOLS/node/bin:$PATH:$HOME/.cargo/bin

say() { printf '\033[1m== %s\033[0m\n' "$*" >&2; }
die() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }
conda() { has micromamba && micromamba create -qy -p "$TOOLS/$1" -c conda-forge "${@:2}" && hash -r; }
page() { (cd www && npm run --silent "$@"); }

# A tool that runs for a second is not worth minutes of optimising.
install_crate() {
  say "Installing $1, once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --locked --root "$TOOLS/bindgen" "$@"
}

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

set_up() {
  if ! has_wasm_target; then
    say "Installing Rust for WebAssembly, once"
    conda rust "rust=$RUST" "rust-std-$WASM=$RUST" wasm-pack binaryen ||
      rustup target add $WASM ||
      die "Meada needs Rust. Install rustup or micromamba, then run this again."
  fi
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN" ] ||
    install_crate wasm-bindgen-cli --version "$BINDGEN"
  has npm || conda node nodejs=22 || die "Meada needs Node.js 20.19 or later."
  [ www/node_modules/.package-lock.json -nt www/package-lock.json ] ||
    (cd www && npm ci --no-audit --no-fund --loglevel=error)
}

set_up_browsers() {
  has wasm-pack || install_crate wasm-pack
  has chromedriver && { has firefox-esr || has firefox; } && return
  has apt-get || die "The tests need Chromium, chromedriver and Firefox on the PATH."
  say "Installing Chromium and Firefox, once"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qqy --no-install-recommends chromium chromium-driver firefox-esr
}

# wasm PROFILE MODULE: the engine or the Word and Excel module, into www/pkg/.
wasm() {
  local feature=office name=office folder=${1/dev/debug}
  [ "$2" = office ] || feature=web name=meada
  # Both modules have one file name in target/, so cargo alone would rebuild each every time.
  local stamp=www/pkg/.$name sources out=www/pkg/${name}_bg.wasm
  sources=$(find src Cargo.* .cargo models -type f ! -name '*.bin' | sort | xargs cat | cksum)
  # A release build of these sources serves for any purpose, and is never replaced by a slower one.
  if grep -qsxE "($1|release) $sources" $stamp; then return; fi
  say "Building the $2 module"
  # Without the rlib, only what JavaScript can reach is compiled, and link-time optimisation applies.
  cargo rustc --locked --lib --crate-type cdylib --profile "$1" --target $WASM \
    --no-default-features -F $feature
  wasm-bindgen "$TARGET/$WASM/$folder/meada.wasm" --target web --out-dir www/pkg --out-name $name \
    --omit-default-module-path --remove-name-section --remove-producers-section
  if [ "$1" = release ] && has wasm-opt; then
    wasm-opt -O2 --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int "$out" -o "$out"
  fi
  echo "$1 $sources" >$stamp
}

site() {
  wasm "$1" engine
  wasm "$1" office
  page build
}

# Makes www/pkg/ ready for "npm pack".
package() {
  mkdir -p www/pkg/models
  cp models/*.bin www/pkg/models
  cp www/npm/{package.json,README.md} LICENSE-* docs/model-card.md www/pkg
  (cd www && npx tsc -p npm)
}

case ${1:-} in
serve)
  set_up
  site release
  page preview -- "${@:2}"
  ;;
build)
  set_up
  site release
  package
  cargo build --locked --release
  ;;
test)
  set_up
  set_up_browsers
  site dev
  package
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  page lint
  benches/run lint
  cargo build --locked
  page test
  WASM_BINDGEN_TEST_TIMEOUT=120 wasm-pack test --headless --chrome --mode no-install . \
    --locked --test web --no-default-features -F web --config profile.dev.package.meada.opt-level=0
  cargo test --locked
  ;;
bench)
  ./x build
  benches/run "${@:2}"
  ;;
wasm)
  set_up
  for module in ${2:-engine office}; do wasm dev "$module"; done
  ;;
*)
  cat <<HELP
./x serve [--port N]       build the page and serve it
./x build                  www/dist/ (the site), www/dist/meada.html, www/pkg/ (for npm) and target/release/meada
./x test                   lint, types and every test
./x bench                  time every feature, and the peers
./x wasm [engine|office]   a quick build into www/pkg/, for "npm run dev" in www/
HELP
  [ $# = 0 ]
  ;;
esac
