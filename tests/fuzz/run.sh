#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER SECONDS
# Fuzzes every target, as many at once as there are cores. What they find is left in BUILD_FOLDER/fuzz/found.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
program=$1/gridsieve
seconds=$2
cd "$1/fuzz"
mkdir -p found samples

cp "$source_dir"/tests/cases/{forms,files,misreads}/* samples/
cp --backup=simple "$source_dir"/data/formats/* samples/
for format in lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3; do
  for kind in binario nurikabe path; do
    # Not every format holds every kind.
    "$program" generate -q --kind $kind --size 6 --count 9 --faulty 0.3 --to $format \
      -o "samples/$kind.$format" 2>/dev/null || true
  done
done
zstd -qf samples/binario.lines
# Enough small records for the fast path to learn from some and take the rest.
for spelling in blocks csv csv-quoted packed spaced nested minus-one underscore in-string; do
  PATH=$1:$PATH python3 "$source_dir/bench/shuffled.py" $spelling 6 4 >samples/$spelling
done
# Short rows of digits and dots look like numbers.
for row in 10.0 1.00 0.00 -1.0 110. 0110 1.0. 0.10; do
  echo "{\"puzzle\": [\"$row\", \"0110\", \"010.\", \"10..\"]}"
done >samples/short-rows

targets=(detect "lines,blocks,classic,pzprv3" "csv,jsonl,json" "unruly,task,puzzlink,masks,npy")
for formats in "${targets[@]}"; do
  mkdir -p "corpus/$formats"
  for sample in samples/*; do
    for choices in {0..4}{0..2}06; do
      { printf %s "$choices" && cat "$sample"; } >"corpus/$formats/$choices-${sample##*/}"
    done
  done
done

targets+=(replies)
mkdir -p corpus/replies
number=0
while IFS= read -r record; do
  { printf 0003 && jq -r .output <<<"$record"; } >"corpus/replies/$((number += 1))"
done < <(cat "$source_dir"/tests/cases/{answers*,replies}.jsonl)

export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=4:detect_stack_use_after_return=0
fuzz="FUZZ_FORMATS={} tests/fuzzer -max_total_time=$seconds -max_len=1000 -timeout=60 -entropic=0"
fuzz+=" -print_final_stats=1 -artifact_prefix=found/{}- corpus/{} >{}.log 2>&1"
status=0
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I{} bash -c "$fuzz" || status=1
grep -aE '^Done|average_exec|no longer true|^SUMMARY|Test unit written' ./*.log
exit $status
