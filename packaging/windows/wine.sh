#!/usr/bin/env bash
# Builds and tries the Windows installers on Linux, as root. FOLDER gets a Debian 13 with Wine, and a Python for Windows.
#
#   wine.sh FOLDER build           builds into dist, installs, runs the smoke test and uninstalls
#   wine.sh FOLDER test [ARGS]     runs the tests; further arguments go to pytest
set -euo pipefail
if [[ $# -lt 2 || ! $2 =~ ^(build|test)$ ]]; then
    sed -n '2,5s/^# \?//p' "$0" >&2
    exit 2
fi
root=$(realpath -m "$1")
cd "$(dirname "$0")/../.."

set_up() {
    if [ ! -x "$root/usr/bin/wine" ]; then
        [ -x "$root/usr/bin/apt-get" ] || debootstrap --variant=minbase trixie "$root"
        bash packaging/enter.sh "$root" apt-get install -y -qq --no-install-recommends \
            wine wine64 xvfb xauth fonts-dejavu-core
    fi
    if ! cmp -s requirements-dev.txt "$root/python/pins"; then
        rm -rf "$root/python" "$root/uv"
        micromamba create -y -q -p "$root/python" --platform win-64 -c conda-forge python=3.11
        # pip would read the pins' markers as those of the machine that it runs on.
        # uv must not read pyproject.toml, whose constraints have no hashes.
        micromamba create -y -q -p "$root/uv" -c conda-forge uv
        "$root/uv/bin/uv" pip install --quiet --no-config --native-tls --require-hashes --only-binary :all: \
            --python-version 3.11 --python-platform x86_64-pc-windows-msvc \
            --target "$root/python/Lib/site-packages" -r requirements-dev.txt
        cp requirements-dev.txt "$root/python/pins"
    fi
}

# In a network that has nothing but loopback.
in_wine() {
    unshare --net sh -ec 'ip link set lo up; exec "$@"' sh \
        bash packaging/enter.sh "$root" xvfb-run -n 81 -s '-screen 0 1400x900x24' bash packaging/windows/in-wine.sh "$@"
}

set_up
if [ "$2" = test ]; then
    in_wine python -m pytest -p no:cacheprovider "${@:3}"
    exit
fi
in_wine python -m installers --freeze
python3 run.py build --wrap windows
app='C:\users\root\AppData\Local\Programs\LAN Words'
in_wine "dist/$(grep -o 'lanwords.*setup.exe' dist/SHA256SUMS-windows.txt)" /S
in_wine "$app\\lanwords.exe" smoke-test
in_wine "$app\\uninstall.exe" /S
