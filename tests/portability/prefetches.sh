#!/usr/bin/env bash
# usage: prefetches.sh PROGRAM
# A compiler may drop a call that only prefetches, and no answer would show it.
set -euo pipefail

kept=$(objdump --disassemble --demangle --no-show-raw-insn "$1" |
  awk '/>:$/ { name = $0 } $2 ~ /^prefetch/ { print name }')
for name in Deduper::compare MemoryParser::parse_one pack_array; do
  [[ $kept == *"$name("* ]] || { echo "$name has lost its prefetch in $1." >&2 && exit 1; }
done
