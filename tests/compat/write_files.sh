#!/usr/bin/env bash
# usage: write_files.sh RELEASE_PROGRAM VERSION
# Has a release write records of each kind into this folder, in every format that holds them.
set -euo pipefail
old=$1 version=$2

make_records() {
  case $1 in
    grids) "$old" generate --size 10 --count 120 --faulty 0.4 ;;
    pairs) for side in 6 8x12; do "$old" generate --size $side --count 40 --minimal; done | sed '5s/[01]/./; s/$/ set 7/' ;;
    puzzles) "$old" generate --size 8 --count 40 --puzzles | cut -d' ' -f1 | sed '9s/[01]/./g' ;;
    nurikabe) "$old" generate --kind nurikabe --size 9 --count 100 --faulty 0.4 ;;
    starts) make_records nurikabe | tr '#' . | grep -vE '20|\?' ;;
    path) "$old" generate --kind path --size 7 --count 100 --faulty 0.4 ;;
    *-puzzles) make_records "${1%-puzzles}" | cut -d' ' -f1 ;;
    *)
      for side in 6 10; do
        "$old" generate --kind "$1" --size $side --count 8 --puzzles
        "$old" generate --kind "$1" --size $side --count 8 --faulty 0.5
      done
      ;;
  esac
}

# Each line of `sets` has a name, a kind and the one side of its grids, if they have only one.
printf '%s\n' 'grids binario 10' 'pairs binario' 'puzzles binario 8' 'nurikabe nurikabe' \
  'starts nurikabe' 'path path 7' >sets
if [[ $version > 0.2.0 ]]; then
  for kind in tango hitori star-battle akari nonogram kakurasu tents; do
    printf '%s\n' "$kind $kind" "$kind-puzzles $kind" >>sets
  done
fi

formats=(lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3)
while read -r name kind _; do
  make_records "$name" >records
  mv records "$name"
  for format in "${formats[@]}"; do
    suffixes=('')
    [[ $kind != binario ]] || suffixes+=(.gz .zst)
    for suffix in "${suffixes[@]}"; do
      "$old" convert -q --kind "$kind" --to "$format" "$name" -o "$name.$format$suffix" 2>/dev/null || true
    done
  done
done <sets
for format in "${formats[@]}"; do ls ./*."$format" >/dev/null; done

[[ $version > 0.1.0 ]] || exit 0
"$old" convert -q pairs.lines --only solution --to blocks -o solutions
for grade in pairs count twin last-one line repeat lookahead search; do
  "$old" generate -q --size 10 --count 12 --difficulty $grade
done | cat - pairs.lines puzzles.lines >graded

[[ $version > 0.2.0 ]] || exit 0
for kind in binario tango; do
  "$old" generate --kind $kind --size 6 --count 30 --minimal | sed 's/[01=x]/./; s/[01=x]/./' |
    "$old" convert -q --kind $kind --to csv -o "ambiguous-$kind"
done
