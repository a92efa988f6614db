#!/usr/bin/env bash
# Sets up a clone on Linux or macOS, then does what was asked. Safe to run again.
#
#   packaging/setup.sh run [ARGUMENTS]    open the app, or run a tutor-app command
#   packaging/setup.sh test [ARGUMENTS]   run the tests
#   packaging/setup.sh check              ruff, mypy and the import-direction check
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv
lock=$root/packaging/requirements.lock

debian_packages=(
    libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core fonts-inter
    libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
)

install_system_packages() {
    command -v apt-get >/dev/null || return 0
    python3 -c 'import ensurepip' 2>/dev/null || debian_packages+=(python3-venv)
    local installed missing=() as_root=()
    # Newer releases provide some of these under other names.
    installed=$(dpkg-query -W -f='${db:Status-Abbrev} ${Package} ${Provides} \n' | grep '^.i' | tr , ' ')
    for package in "${debian_packages[@]}"; do
        [[ $installed == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    # A machine that has just started is often still installing its updates.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y -qq "${missing[@]}" >&2
}

install_python_packages() {
    local wanted
    wanted=$(cat "$lock" "$root/pyproject.toml" | cksum)
    [[ $(cat "$venv/installed" 2>/dev/null) != "$wanted" ]] || return 0
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tutor needs Python 3.11 or newer.")'
    echo "Installing Python packages into .venv (once; this takes a minute or two)" >&2
    python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --requirement "$lock" >&2
    "$venv/bin/pip" install --quiet --no-deps --editable "$root" >&2
    echo "$wanted" >"$venv/installed"
}

# Otherwise the first estimate or refit would wait for this.
compile_kernels() {
    local wanted
    wanted=$(find "$root/tutor_app/estimator" -name '*.py' -exec cat {} + | cksum)
    [[ $(cat "$venv/compiled" 2>/dev/null) != "$wanted" ]] || return 0
    echo "Compiling the estimator (once; this takes about half a minute)" >&2
    "$venv/bin/python" -m compileall -q "$root/tutor_app" >&2
    "$venv/bin/python" -P -m tutor_app.estimator.warm >&2
    echo "$wanted" >"$venv/compiled"
}

action=${1:-}
case $action in
run | test | check) shift ;;
*) echo "usage: packaging/setup.sh run|test|check" >&2 && exit 2 ;;
esac
[[ $action != test ]] || debian_packages+=(chromium) # drives the classroom page
install_system_packages
install_python_packages
compile_kernels

[[ $action != run ]] || exec "$venv/bin/tutor-app" "$@"
cd "$root"
[[ $action != test ]] || exec "$venv/bin/pytest" "$@"
"$venv/bin/ruff" check .
"$venv/bin/ruff" format --check .
"$venv/bin/mypy"
"$venv/bin/lint-imports"
