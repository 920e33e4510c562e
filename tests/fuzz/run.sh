#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER SECONDS
# Fuzzes every target at once. What they find is left in BUILD_FOLDER/fuzz/found.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
program=$1/gridsieve
seconds=$2
cd "$1/fuzz"
mkdir -p found samples

cp "$source_dir"/tests/cases/forms/* samples/
cp --backup=simple "$source_dir"/data/formats/* samples/
for format in lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3; do
  for kind in binario nurikabe path; do
    # Not every format holds every kind.
    "$program" generate -q --kind $kind --size 6 --count 9 --faulty 0.3 --to $format \
      -o "samples/$kind.$format" 2>/dev/null || true
  done
done
zstd -qf samples/binario.lines

targets=(detect "lines,blocks,classic,pzprv3" "csv,jsonl,json" "unruly,task,puzzlink,masks,npy")
for formats in "${targets[@]}"; do
  mkdir -p "corpus/$formats"
  for sample in samples/*; do
    for choices in {0..4}{0..2}07; do
      { printf %s "$choices" && cat "$sample"; } >"corpus/$formats/$choices-${sample##*/}"
    done
  done
  ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=16 FUZZ_FORMATS=$formats \
    tests/fuzzer -max_total_time="$seconds" -max_len=3000 -timeout=60 -entropic=0 \
    -artifact_prefix="found/$formats-" "corpus/$formats" >"$formats.log" 2>&1 &
done
status=0
for job in $(jobs -p); do wait "$job" || status=1; done
grep -aE '^Done|no longer true|^SUMMARY|Test unit written' ./*.log
exit $status
