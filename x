#!/usr/bin/env bash
# Builds, serves and tests Plotwright, setting up whatever is missing first.
set -euo pipefail
cd "$(dirname "$0")"

usage="usage: ./x COMMAND

  studio [--port P]  build the studio and serve it on this computer
  build              leave target/release/plotwright, and the static site in dist/
  package            pack the JavaScript package for embedding, in target/
  test               run every formatter, linter and test
  bench [PART ...]   run every benchmark, or one with its arguments; see docs/performance.md"

# Outside the checkout, so that a second clone does not build the tools again.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/plotwright/toolchain
wasm=wasm32-unknown-unknown
trunk_version=0.21.14

say() { printf '\n== %s\n' "$*" >&2; }
fail() {
    printf 'x: %s\n' "$*" >&2
    exit 1
}
has() { command -v "$1" >/dev/null; }

# Runs a command with the cached tools ahead of the user's own.
with_tools() { PATH=$tools/bin:$PATH "$@"; }

# Native code is built by the user's own Rust, where there is one.
native_cargo() {
    if has cargo; then
        cargo "$@"
    else
        set_up_compiler
        with_tools cargo "$@"
    fi
}

# macOS has no `timeout`, but it does have Perl.
within_seconds() {
    if has timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

has_wasm_target() {
    with_tools has rustc && [[ -d $(with_tools rustc --print target-libdir --target $wasm) ]]
}

conda_install() {
    has micromamba || return 1
    say "Installing $* in $tools"
    local verb=create
    [[ -d $tools ]] && verb=install && mkdir -p "$tools/conda-meta"
    within_seconds 900 micromamba $verb --yes --quiet --prefix "$tools" --channel conda-forge "$@"
}

cargo_install() {
    say "Building $1 in $tools (once; a few minutes)"
    with_tools cargo install --locked --debug --force --root "$tools" "$@"
}

set_up_compiler() {
    has_wasm_target && return
    conda_install rust=1.96 rust-std-$wasm=1.96 && has_wasm_target && return
    has rustup && within_seconds 180 rustup target add $wasm && has_wasm_target && return
    fail "Rust 1.95 or later is needed, with the $wasm target.
Install rustup and run 'rustup target add $wasm', or put micromamba on the PATH."
}

set_up_site() {
    has npm || fail "Node.js 20 or later is needed, with npm."
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        say "Installing JavaScript packages"
        npm ci --ignore-scripts --no-audit --no-fund
    fi

    set_up_compiler
    with_tools has trunk || conda_install trunk=$trunk_version ||
        cargo_install trunk --version $trunk_version
    # Trunk fetches wasm-opt for itself if it has to, and otherwise has nothing to fetch.
    if with_tools has wasm-opt || conda_install binaryen; then export TRUNK_OFFLINE=true; fi

    # The tool must be of exactly the same version as the library.
    local bindgen
    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    [[ $(with_tools wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
        cargo_install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
}

build_site() {
    set_up_site
    say "Building the site"
    with_tools trunk build --release
}

# Leaves target/plotwright-VERSION.tgz.
build_package() {
    set_up_site
    say "Packing the JavaScript package"
    local out=target/package
    rm -rf $out target/plotwright-*.tgz
    with_tools cargo build --locked --profile lean --target $wasm --package plotwright-embed
    with_tools wasm-bindgen --target web --out-dir $out --out-name core \
        target/$wasm/lean/plotwright_embed.wasm
    cp web/embed/{index.ts,types.ts,package.json,README.md} LICENSE $out
    npx --no-install tsc --ignoreConfig --declaration --strict --target es2022 --module nodenext \
        --lib esnext,dom --types "" $out/index.ts
    npm pack --silent --pack-destination target ./$out
}

# The browser tests and benchmarks run these.
build_native_helpers() { native_cargo build --locked --bin plotwright --example world; }

build_bench_module() {
    set_up_site
    with_tools cargo build --locked --profile site --target $wasm --package plotwright-bench
    with_tools wasm-bindgen --target no-modules --out-dir target/bench \
        target/$wasm/site/plotwright_bench.wasm
}

lint() {
    say "Checking formatting and lints"
    native_cargo fmt --all --check
    native_cargo clippy --locked --all-targets -- -D warnings
    with_tools cargo clippy --locked --all-targets --target $wasm --package plotwright-studio \
        --package plotwright-player --package plotwright-ui --package plotwright-worker \
        --package plotwright-embed -- -D warnings
    has shellcheck || with_tools has shellcheck || conda_install shellcheck ||
        fail "ShellCheck is needed."
    with_tools shellcheck x .ci/run
    with_tools has ruff || conda_install ruff || fail "Ruff is needed."
    with_tools ruff check --quiet --no-cache core tests
    npm run --silent lint
}

bench() {
    local part=$1
    shift
    say "Benchmark: $part"
    case $part in
    planners)
        build_bench_module
        native_cargo build --locked --release --bin plotwright
        node tests/bench/planners.mjs "$@"
        ;;
    managers)
        native_cargo run --locked --release --package plotwright-managers --example bench -- "$@"
        ;;
    ensemble)
        native_cargo run --locked --release --package plotwright-managers --example ensemble -- "$@"
        ;;
    intentions)
        set_up_site
        native_cargo build --locked --release --bin plotwright
        node tests/bench/intentions.mjs "$@"
        ;;
    drama)
        native_cargo run --locked --release --package plotwright-managers --example drama -- "$@"
        ;;
    director)
        build_bench_module
        node tests/bench/director.mjs "$@"
        ;;
    pages)
        build_site
        build_native_helpers
        node tests/browser/bench.mjs "$@"
        ;;
    editor)
        build_site
        node tests/browser/editor-bench.mjs
        ;;
    reading)
        build_site
        build_native_helpers
        node tests/browser/player-bench.mjs
        ;;
    pruning)
        build_site
        build_native_helpers
        node tests/browser/pruning-bench.mjs
        ;;
    levels)
        build_site
        build_native_helpers
        node tests/browser/levels-bench.mjs "$@"
        ;;
    graph)
        build_site
        node tests/browser/graph-bench.mjs "$@"
        ;;
    collector)
        native_cargo build --locked --release --bin plotwright --example collector-bench
        target/release/examples/collector-bench
        ;;
    glue)
        native_cargo build --locked --release --bin plotwright
        node --experimental-websocket tests/bench/glue.mjs
        ;;
    *) fail "there is no benchmark called $part" ;;
    esac
}

command=${1:-}
shift || true
case $command in
studio)
    set_up_site
    say "Building the studio, then serving it"
    PATH=$tools/bin:$PATH exec trunk serve --release "$@"
    ;;
build)
    build_site
    say "Building the command line"
    native_cargo build --locked --release --bin plotwright
    ;;
package) build_package ;;
test)
    set_up_site
    lint
    # First, because the binary embeds it.
    build_site
    say "Running the Rust tests"
    native_cargo test --locked
    build_native_helpers
    build_package
    say "Running the browser tests"
    npm test --silent
    ;;
bench)
    if (($#)); then
        bench "$@"
    else
        for part in planners managers drama director ensemble intentions pages editor graph pruning levels reading collector glue; do bench $part; done
    fi
    ;;
help | -h | --help) echo "$usage" ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac
