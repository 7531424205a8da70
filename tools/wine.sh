#!/usr/bin/env bash
# Set up Wine and a Windows Python with war's dependencies in FOLDER: wine.sh FOLDER PIP
set -euo pipefail
rm -rf "$1" && mkdir "$1"
folder=$(realpath "$1")

if ! command -v micromamba >/dev/null; then
    echo "The Windows Python is installed with micromamba: put it on the PATH." >&2
    exit 1
fi
if ! command -v wine >/dev/null; then
    as_root=$([[ $EUID = 0 ]] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -y -qq --no-install-recommends wine wine64
fi

micromamba create --quiet -y -p "$folder/python" --platform win-64 -c conda-forge python=3.12
"$2" install --quiet --target "$folder/site" --platform win_amd64 --python-version 3.12 --only-binary :all: click PyYAML wcwidth
export WINEPREFIX=$folder/prefix WINEDEBUG=-all
wineboot -i
wine winecfg -v win10
