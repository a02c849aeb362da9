#!/usr/bin/env bash
# Usage: run.sh BUILD [CTEST ARGS]
# Runs the Windows tests under Wine, and compares that program's results with the Linux program's.
set -euo pipefail

# Wine leaves the keyboard's focus to a window manager, which ends with the display.
openbox &>/dev/null &

# Wine's services would otherwise start again for every test.
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init &>/dev/null

status=0
python3 "$(dirname "$0")/same_results.py" "$1/bin/sandtable" "$1/windows/bin/sandtable.exe" || status=1
ctest --test-dir "$1/windows" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}" || status=1
exit $status
