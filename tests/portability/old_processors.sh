#!/usr/bin/env bash
# usage: old_processors.sh BUILD_FOLDER
# The default binary must run on any x86-64, pick the right back end, and give the same answers.
set -euo pipefail
program=$1/gridsieve

for pair in qemu64:scalar Nehalem:sse4; do
  emulated=(qemu-x86_64 -cpu "${pair%:*}" "$program")
  "${emulated[@]}" info | grep -x "isa: ${pair#*:}"
  "$(dirname "$0")/same_answers.sh" "$program" "${emulated[@]}"
  { "${emulated[@]}" info --isa avx2 2>&1 || true; } | grep 'cannot run avx2'
done
