#!/usr/bin/env bash
# usage: same_answers.sh PROGRAM OTHER_COMMAND...
# Two builds, or one on two processors, must make, read and judge the same records.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

kinds=$("$1" check --help | sed -n 's/^ *--kind KIND *//p' | sed 's/(default)//; s/,\| or / /g')
[[ $kinds == *binario* ]] || { echo "The help of $1 names no kinds." >&2 && exit 1; }

work() {
  local kind format
  for kind in $kinds; do
    for format in lines blocks jsonl; do
      "$@" generate -q --kind "$kind" --size 10 --count 200 --faulty 0.5 --to $format |
        "$@" filter -q --kind "$kind" --require consistent | "$@" dedupe -q --kind "$kind"
    done
    "$@" generate --kind "$kind" --size 6 --count 40 --faulty 0.5 >"$scratch/small"
    "$@" check "$scratch/small" --kind "$kind" --report jsonl --facts key || (($? == 1))
  done
  for suffix in gz zst; do
    "$@" generate --size 14 --count 3000 -o "$scratch/grids.$suffix"
    "$@" filter -q --threads 3 "$scratch/grids.$suffix"
  done
  "$@" generate --size 6 --count 9 | iconv -t UTF-16 | "$@" filter -q
  "$@" generate --size 18 --count 3 --puzzles | "$@" solve
}

work "$1" >"$scratch/expected"
work "${@:2}" | cmp - "$scratch/expected"
