#!/usr/bin/env bash
# usage: weak_symbols.sh BUILD_FOLDER...
# The linker keeps one copy of a weak function, whichever flags built it. So each that is built for an
# instruction set must have that set's xsimd namespace in its name, which no other build's can have.
set -euo pipefail

for folder in "$@"; do
  for isa in sse4 avx2 avx512; do
    symbols=$(find "$folder" -path "*_$isa.dir/*.o" -exec nm {} +)
    [[ $symbols ]] || { echo "There are no $isa objects in $folder." >&2 && exit 1; }
    shared=$(awk -v own="xsimd_$isa" '$2 == "W" && !index($3, own) { print $3 }' <<<"$symbols" | sort -u | c++filt)
    if [[ $shared ]]; then
      echo "These functions in $folder are built with $isa, but could be linked into other back ends:" >&2
      echo "$shared" >&2
      exit 1
    fi
  done
done
