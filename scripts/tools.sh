# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses what is on PATH if it works, else installs into a
# cache folder with micromamba, else with rustup or cargo under a time limit, else says what to install.

caller_folder=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache=${LUNCH_RUSH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lunch-rush}

oldest_rust=88 # 1.88
rust_version=1.96.0
trunk_version=0.21.14
oldest_binaryen=116
wasm_split_version=0.2.4
kubernetes_version=1.34.3
ruff_version=0.16.9
mypy_version=2.3.0
lychee_version=0.23.0
leptosfmt_version=0.1.33

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

# A script whose status 1 reports a finding sets give_up_status.
give_up() {
    printf '%s\n' "Cannot go on: $1" "${@:2}" >&2
    exit "${give_up_status:-1}"
}

# For a script that takes paths as arguments. It leaves the checkout's path in $root.
return_to_caller() {
    # shellcheck disable=SC2034 # The scripts read it.
    root=$PWD
    cd "$caller_folder" || exit
}

asks_for_help() { [[ " $* " == *" -h "* || " $* " == *" --help "* ]]; }

# within SECONDS COMMAND...: macOS has no timeout(1), but it has perl.
within() {
    if has timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

# provided NAME CHECK: succeeds if CHECK passes as things are, or with the cached copy of NAME on PATH.
provided() {
    "$2" 2>/dev/null && return
    PATH=$cache/$1/bin:$PATH "$2" 2>/dev/null && export PATH=$cache/$1/bin:$PATH
}

# from_conda NAME CHECK PACKAGE...
from_conda() {
    has micromamba || return
    say "Installing ${*:3} into $cache/$1"
    rm -rf "${cache:?}/$1"
    within 900 micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "${@:3}" >&2 &&
        provided "$1" "$2"
}

# from_cargo NAME CHECK ARGUMENT...
from_cargo() {
    say "Building $3 into $cache/$1. This takes a few minutes, once."
    local install=(within 1800 cargo install --quiet --force --root "$cache/$1" "${@:3}")
    # The newest dependencies may want a newer Rust, and the locked ones may be missing from a mirror.
    { "${install[@]}" --locked 2>/dev/null || "${install[@]}" >&2; } && provided "$1" "$2"
}

rust_works() {
    has cargo && (($(rustc --version | cut -d. -f2) >= oldest_rust)) &&
        [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

need_rust() {
    provided rust rust_works && return
    from_conda rust rust_works "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version" && return
    if has rustup; then
        say "Adding the wasm target with rustup"
        within 120 rustup target add wasm32-unknown-unknown >&2 && rust_works && return
    fi
    give_up "Rust 1.$oldest_rust or later with the wasm target is missing." \
        "Install micromamba and run this again, or install rustup and run:" \
        "    rustup update stable && rustup target add wasm32-unknown-unknown"
}

trunk_works() { [[ $(trunk --version) =~ \ 0\.(2[1-9]|[3-9][0-9])\. ]]; }

need_trunk() {
    provided trunk trunk_works || from_conda trunk trunk_works "trunk=$trunk_version" ||
        from_cargo trunk trunk_works trunk --version "$trunk_version" ||
        give_up "Trunk is missing. Install it with:" "    cargo install trunk --version $trunk_version --locked"
}

wasm_opt_works() { [[ $(wasm-opt --version) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= oldest_binaryen)); }

need_wasm_opt() {
    provided binaryen wasm_opt_works || from_conda binaryen wasm_opt_works binaryen=121 ||
        from_cargo binaryen wasm_opt_works wasm-opt ||
        give_up "wasm-opt is missing. Install binaryen $oldest_binaryen or later, or run:" "    cargo install wasm-opt"
}

bindgen_version() { awk -F'"' '/^name = "wasm-bindgen"$/ { getline; print $2 }' Cargo.lock; }
bindgen_works() { [[ $(wasm-bindgen --version | cut -d' ' -f2) == "$(bindgen_version)" ]]; }

# The program must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
    provided wasm-bindgen bindgen_works ||
        from_cargo wasm-bindgen bindgen_works wasm-bindgen-cli --version "$(bindgen_version)" --bin wasm-bindgen ||
        give_up "wasm-bindgen is missing. Install it with:" "    cargo install wasm-bindgen-cli --version $(bindgen_version)"
}

# The program cannot tell its version, so only a copy that was installed here counts.
wasm_split_works() { [[ $(command -v wasm-split-cli) == "$cache/wasm-split-$wasm_split_version/"* ]]; }

need_wasm_split() {
    local name=wasm-split-$wasm_split_version
    provided "$name" wasm_split_works ||
        from_cargo "$name" wasm_split_works wasm_split_cli_support --version "$wasm_split_version" --features build-binary ||
        give_up "wasm-split-cli could not be built. Run this again with a connection."
}

xz_works() { has xz; }

need_xz() {
    provided xz xz_works || from_conda xz xz_works xz || from_debian xz-utils ||
        give_up "xz is missing. Install it with your package manager."
}

node_works() { has npm && [[ $(node --version) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)); }

need_node() {
    provided node node_works || from_conda node node_works nodejs=22 || give_up "Node.js 20 or later, with npm, is missing."
}

# need_packages FOLDER: those of its package-lock.json.
need_packages() {
    need_node
    [[ ! $1/package-lock.json -nt $1/node_modules/.package-lock.json ]] && return
    say "Installing the packages of $1"
    # Git touches the lock file at times, and a trainer's laptop may be offline by then.
    npm --prefix "$1" ci --prefer-offline --no-audit --no-fund >&2
}

need_site_tools() {
    need_packages scripts/site
    need_rust
    need_trunk
    need_wasm_opt
    need_wasm_bindgen
    need_wasm_split
    need_xz
}

need_rust_linters() {
    cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
    has rustup && say "Adding rustfmt and clippy with rustup" && within 120 rustup component add rustfmt clippy >&2 && return
    give_up "rustfmt or clippy is missing. Install them with:" "    rustup component add rustfmt clippy"
}

leptosfmt_works() { [[ $(leptosfmt --version) == "leptosfmt $leptosfmt_version" ]]; }

# rustfmt leaves the inside of view! alone.
need_leptosfmt() {
    provided leptosfmt leptosfmt_works || from_cargo leptosfmt leptosfmt_works leptosfmt --version "$leptosfmt_version" ||
        give_up "leptosfmt is missing. Install it with:" "    cargo install leptosfmt --version $leptosfmt_version --locked"
}

from_debian() {
    local as_root=()
    has apt-get || return
    if ((EUID != 0)); then
        sudo -n true 2>/dev/null || return
        as_root=(sudo)
    fi
    say "Installing the Debian package $1"
    "${as_root[@]}" apt-get update -qq >&2 &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
}

shellcheck_works() { has shellcheck; }

need_shellcheck() {
    provided shellcheck shellcheck_works || from_conda shellcheck shellcheck_works shellcheck || from_debian shellcheck ||
        give_up "shellcheck is missing. Install it with your package manager."
}

lychee_works() { [[ $(lychee --version) == "lychee $lychee_version" ]]; }

need_lychee() {
    provided lychee lychee_works || from_conda lychee lychee_works "lychee=$lychee_version" ||
        from_cargo lychee lychee_works lychee --version "$lychee_version" ||
        give_up "lychee is missing. Install it with:" "    cargo install lychee --version $lychee_version --locked"
}

python_works() { python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; }

need_python() {
    provided python python_works || from_conda python python_works python=3.11 || give_up "Python 3.11 or later is missing."
}

# Exact versions, since each release formats and warns a little differently.
python_linters_work() { [[ $(ruff --version) == "ruff $ruff_version" && $(mypy --version) == "mypy $mypy_version"* ]]; }

need_python_linters() {
    provided python-linters python_linters_work ||
        from_conda python-linters python_linters_work "ruff=$ruff_version" "mypy=$mypy_version" ||
        give_up "ruff or mypy is missing. Install them with:" "    pip install ruff==$ruff_version mypy==$mypy_version"
}

# has_programs FOLDER PROGRAM...
has_programs() {
    local program
    for program in "${@:2}"; do [[ -x $1/$program ]] || return; done
}

# choose_kubernetes VERSION: makes need_kubernetes fetch the recorded release of 1.30 to 1.34, or the one that is named in full.
choose_kubernetes() {
    case ${1#v} in
        1.30) kubernetes_version=1.30.3 ;;
        1.31) kubernetes_version=1.31.4 ;;
        1.32) kubernetes_version=1.32.3 ;;
        1.33) kubernetes_version=1.33.4 ;;
        1.34) kubernetes_version=1.34.3 ;;
        1.[0-9]*.[0-9]*) kubernetes_version=${1#v} ;;
        *) give_up "--kubernetes takes 1.30 to 1.34, or a whole release such as 1.34.0, and not '$1'." ;;
    esac
}

# need_kubernetes PROGRAM...: exports KUBE_BIN, the folder that holds them. PATH is not searched, since a kubectl or
# a scheduler found there is seldom of the right version.
need_kubernetes() {
    local name=kubernetes-$kubernetes_version found
    local packages=("kubernetes-server=$kubernetes_version" "kubernetes-client=$kubernetes_version" etcd)
    if [[ -z ${KUBE_BIN:-} ]]; then
        KUBE_BIN=$cache/$name/bin
        has_programs "$KUBE_BIN" "$@" || from_conda "$name" true "${packages[@]}" ||
            give_up "Kubernetes $kubernetes_version is missing. Install micromamba and run this again, or set KUBE_BIN to a" \
                "folder with $* (etcd 3.4.10 or later). With conda, this makes one, PREFIX/bin:" \
                "    conda create -p PREFIX -c conda-forge ${packages[*]}"
    fi
    has_programs "$KUBE_BIN" "$@" || give_up "$KUBE_BIN must hold $*."
    found=$("$KUBE_BIN/kube-scheduler" --version)
    [[ $found == *"v$kubernetes_version"* ]] || say "Expected Kubernetes v$kubernetes_version, found $found"
    export KUBE_BIN
}

conftest_works() { has conftest; }

need_conftest() {
    provided conftest conftest_works || from_conda conftest conftest_works conftest ||
        give_up "conftest is missing. Install it with your package manager."
}

need_recorder_tools() {
    need_python
    has openssl || give_up "openssl is missing. Install it with your package manager."
    need_kubernetes etcd kube-apiserver kube-scheduler kube-controller-manager kubectl
}

# The headless shell comes first: it opens a page in far less time than the whole browser does.
find_chromium() {
    command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome
}

need_browser_tools() {
    need_packages tests/browser
    [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || from_debian chromium-headless-shell || true
    CHROMIUM=${CHROMIUM:-$(find_chromium)} || { from_debian chromium && CHROMIUM=$(find_chromium); } ||
        give_up "Chromium is missing. Install it, or set CHROMIUM to the path of a Chrome."
    export CHROMIUM
}
