#!/usr/bin/env bash
# usage: old_processors.sh BUILD_FOLDER
# The default binary must run on any x86-64, pick the right back end, and give the same answers.
set -euo pipefail
program=$1/gridsieve

work() {
  local kind format
  for kind in binario nurikabe path; do
    for format in lines blocks jsonl; do
      "$@" generate --kind $kind --size 10 --count 200 --faulty 0.5 --to $format |
        "$@" filter -q --kind $kind | "$@" dedupe -q --kind $kind
    done
  done
  "$@" generate --size 18 --count 3 --puzzles | "$@" solve
}

expected=$(work "$program")
for pair in qemu64:scalar Nehalem:sse4; do
  emulated=(qemu-x86_64 -cpu "${pair%:*}" "$program")
  "${emulated[@]}" info | grep -x "isa: ${pair#*:}"
  [[ $(work "${emulated[@]}") == "$expected" ]]
  { "${emulated[@]}" info --isa avx2 2>&1 || true; } | grep 'cannot run avx2'
done

# The linker keeps one copy of a weak symbol, so a kernel's may only be its instruction set's own.
for isa in avx2 avx512; do
  shared=$(find "$1/src" -path "*_$isa.dir/*.o" -exec nm -C {} + |
    awk -v own="xsimd::$isa" '$2 == "W" && !index($0, own)')
  if [[ $shared ]]; then
    echo "These functions are built with $isa but could be linked into other back ends:" >&2
    echo "$shared" >&2
    exit 1
  fi
done
