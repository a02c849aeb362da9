#!/usr/bin/env bash
# Runs a test under Wine. Its output goes through a file, since a service that Wine starts meanwhile
# would inherit CTest's pipe and hold it open.
log=$(mktemp)
trap 'rm "$log"' EXIT
wine "$@" &>"$log"
status=$?
cat "$log"
exit $status
