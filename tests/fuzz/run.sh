#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER SECONDS
# Fuzzes every target, as many at once as there are cores. What they find is left in BUILD_FOLDER/fuzz/found.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
program=$1/gridsieve
seconds=$2
cd "$1/fuzz"
mkdir -p found samples

for sample in "$source_dir"/{tests/cases/{forms,files,misreads,tango-files},data/formats}/*; do
  cp "$sample" "samples/$(basename "${sample%/*}")-${sample##*/}"
done
for format in lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3; do
  for kind in binario nurikabe path tango; do
    # Not every format holds every kind.
    "$program" generate -q --kind $kind --size 6 --count 9 --faulty 0.3 --to $format \
      -o "samples/$kind.$format" 2>/dev/null || true
  done
done
"$program" generate --kind tango --size 4 --count 12 --puzzles >samples/tango-pairs
python3 "$source_dir/bench/marking_records.py" edges tango <samples/tango-pairs >samples/tango-edges
cut -d' ' -f1 samples/tango-pairs >samples/tango-puzzles
"$program" convert --kind tango samples/tango-puzzles --to blocks >samples/tango-drawn
jq -Rc '{puzzle: ., solution: "0 1=1 0\nx\n1 0 0 1\n\n1=1 0 0\n0 0 1 1"}' samples/tango-puzzles >samples/tango-replies
for format in lines blocks classic csv jsonl unruly task; do
  printf '0.../..../..1./....\n0101/1010/0.../....\n' | "$program" convert --to $format >samples/open.$format
done
echo '{"puzzle": [[0, null, -1, "."], "....", [null, null, 1, null], "...."], "prompt": "0 _ _ _"}' >samples/open.lists
zstd -qf samples/binario.lines
# Enough small records for the fast path to learn from some and take the rest.
for spelling in blocks csv csv-quoted packed spaced nested minus-one underscore in-string; do
  PATH=$1:$PATH python3 "$source_dir/bench/shuffled.py" $spelling 6 4 >samples/$spelling
done
for extra in wide nan third third-csv inner inner-csv reals truths empties circles \
  python quoted-csv numbered named hex; do
  PATH=$1:$PATH python3 -B "$source_dir/bench/extras.py" $extra 6 4 >samples/$extra
done
for value in '[1, -0.5e3, {"a": [true, NaN, "é\u00e9"]}]' '[1, "0110/1001/0110/1001", [0, 1, 1, 0]]' \
  '{"puzzle": "0.1./1..0/.1.0/10.1", "signs": []}' '[[[0, 1], [0, 2], "y"], [3, 7, null]]' \
  '{"same": [{"a": 1, "c": 2}], "v": [["=", 0, 0, 0], "....", "..y."], "h": ["...", "...", "...", "..."]}'; do
  for level in easy hard easy easy hard easy; do
    echo "{\"puzzle\": \"0110/1..1/0.11/1100\", \"level\": \"$level\", \"meta\": $value, \"solution\": \"0110/1001/0011/1100\"}"
  done
done | split -l 6 - samples/nested-
sed '/(/s/$/\n# set 1\nLevel: 3/' samples/named >samples/two-titles
# Short rows of digits and dots look like numbers.
for row in 10.0 1.00 0.00 -1.0 110. 0110 1.0. 0.10; do
  echo "{\"puzzle\": [\"$row\", \"0110\", \"010.\", \"10..\"]}"
done >samples/short-rows

targets=("csv,jsonl,json" "lines,blocks,classic,pzprv3" detect "unruly,task,puzzlink,masks,npy" tango)
for formats in "${targets[@]}"; do
  mkdir -p "corpus/$formats"
  for sample in samples/*; do
    for choices in {0..4}{0..2}06; do
      { printf %s "$choices" && cat "$sample"; } >"corpus/$formats/$choices-${sample##*/}"
    done
    # These choose symbols, conditions, named fields and replies.
    for choices in '00\xa06' '0\x81\x406' '0\x9306' '0\xc006' '0\xc306' '0\xcc06' '0\xe106'; do
      { printf %b "$choices" && cat "$sample"; } >"corpus/$formats/${choices//\\/}-${sample##*/}"
    done
  done
done

targets+=(marking standard replies)
mkdir -p corpus/{marking,standard}
choice=0
for kind in hitori star-battle akari nonogram kakurasu tents; do
  "$program" generate --kind $kind --size 4 --count 4 --puzzles >"made-$kind.lines"
  for format in csv jsonl; do
    "$program" convert -q --kind $kind "made-$kind.lines" --to $format >"made-$kind.$format"
  done
  python3 "$source_dir/bench/marking_records.py" arrays $kind <"made-$kind.lines" >"made-$kind.arrays"
  "$program" convert -q --kind $kind "made-$kind.lines" --only puzzle --to blocks >"made-$kind.blocks"
  printf 'https://puzz.link/p?%s\n' hitori/3/2/112-1a.1 akari/3/2/g2h.g starbattle/4/4/1/2hgpho \
    nonogram/4/3/111i1g12h11 box/3/2/3v-1012 tents/3/2/1g010i4 >"made-$kind.links"
  # Many of these have several solutions, and so are mended.
  "$program" generate --kind $kind --size 4 --count 3 | sed -E '/:/s|([:/])[0-9]+/|\1?/|g' >"made-$kind.loose"
  jq -Rc 'split(" ") | {prompt: "Solve \(.[0]).", puzzle: .[0], solution: .[1]}' "made-$kind.loose" >"made-$kind.prompts"
  for sample in "made-$kind".* "$source_dir/tests/cases/kinds-files/${kind:0:4}"*; do
    for flags in 0 4; do
      { printf 2%s%s6 $choice $flags && cat "$sample"; } >"corpus/marking/$flags-${sample##*/}"
    done
  done
  place=0
  for format in detect blocks sgt pzprv3 non nin taai webpbn; do
    for records in lines loose; do
      for half in --quiet --only=puzzle; do
        "$program" convert --kind $kind "made-$kind.$records" $half --to $format >written 2>/dev/null &&
          { printf %s%s05 $place $choice && cat written; } >"corpus/standard/$kind-$records$half.$format"
      done
    done
    for sample in "$source_dir/tests/cases/standard"/*; do
      { printf %s%s0%s $place $choice $((place % 2)) && cat "$sample"; } >"corpus/standard/$place$choice-${sample##*/}"
    done
    place=$((place + 1))
  done
  choice=$((choice + 1))
done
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
