#!/usr/bin/env bash
# usage: run.sh RELEASE_SOURCE_FOLDER RELEASE_PROGRAM BUILD_FOLDER
# Holds today's program, headers and Python package to what a release did.
set -euo pipefail
release_source=$1 old=$2 build=$3
new=$build/gridsieve
version=$("$old" info | sed -n 's/^version: //p')
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
compared=0 failed=0

fail() {
  echo "compat: $*" >&2
  failed=$((failed + 1))
}

# The status and standard output of a command, and the files that it writes.
outcome() {
  local status=0
  rm -f rejects out rest
  "$@" 2>/dev/null || status=$?
  echo "status $status"
  cat out rest rejects 2>/dev/null || true
}

# same ARGUMENT...
same() {
  compared=$((compared + 1))
  outcome "$old" "$@" >was
  outcome "$new" "$@" >is
  cmp -s was is || fail "the output differs: $*"
}

# Every key of the release must have its value. Keys may be added, and wording and times may change.
same_json() {
  compared=$((compared + 1))
  "$old" "$@" >was 2>/dev/null || true
  "$new" "$@" >is 2>/dev/null || true
  jq -en --slurpfile was was --slurpfile is is '
    def steady: with_entries(if .key == "message" or .key == "seconds" then .value |= type else . end);
    ($was | length) == ($is | length) and
    all([$was, $is] | transpose[] | map(steady); .[1] + .[0] == .[1])' >/dev/null ||
    fail "the JSON differs: $*"
}

# Every column of the release must keep its place and its text. Columns may be added behind them.
same_table() {
  compared=$((compared + 1))
  outcome "$old" "$@" >was
  outcome "$new" "$@" >is
  awk 'NR == FNR { was[++count] = $0; next } index($0 " ", was[FNR] " ") != 1 { exit 1 }
    END { if (FNR != count) exit 1 }' was is || fail "the table differs: $*"
}

# same_reading FILE [FLAG...]
same_reading() {
  same check --report verdicts "$@"
  same_json check --report jsonl "$@"
  same_json check --report summary "$@"
  same filter -o out --rejects rejects "$@"
  same dedupe -o out "$@"
  same convert --to jsonl "$@"
}

# Files that the release writes, in every format that holds them.
make_records() {
  case $1 in
    grids) "$old" generate --size 10 --count 300 --faulty 0.4 ;;
    pairs) for side in 6 8x12; do "$old" generate --size $side --count 40 --minimal; done | sed '5s/[01]/./; s/$/ set 7/' ;;
    puzzles) "$old" generate --size 8 --count 40 --puzzles | cut -d' ' -f1 | sed '9s/[01]/./g' ;;
    nurikabe) "$old" generate --kind nurikabe --size 9 --count 200 --faulty 0.4 ;;
    starts) make_records nurikabe | tr '#' . | grep -vE '20|\?' ;;
    path) "$old" generate --kind path --size 7 --count 200 --faulty 0.4 ;;
  esac
}
written=()
for set in grids:binario:10 pairs:binario: puzzles:binario:8 nurikabe:nurikabe: starts:nurikabe: path:path:7; do
  IFS=: read -r name kind side <<<"$set"
  make_records "$name" >records
  for format in lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3; do
    flags=(--kind "$kind")
    [[ $format != masks ]] || flags+=(--format masks --size "$side")
    for suffix in '' .gz .zst; do
      file=$name.$format$suffix
      "$old" convert -q --kind "$kind" --to $format records -o "$file" 2>/dev/null || continue
      written+=("$format")
      same_reading "$file" "${flags[@]}"
    done
    same convert --kind "$kind" --to $format records -o out
  done
done
(($(printf '%s\n' "${written[@]}" | sort -u | wc -l) == 12)) || fail "the release did not write every format"

# The release's own samples and cases, and its other commands.
while read -r file; do
  for kind in binario nurikabe; do same check --report verdicts --kind $kind "$file"; done
done < <(find "$release_source/data" "$release_source/tests/cases/forms" -type f ! -name '*.md' | sort)
same solve puzzles.lines
same solve --count --limit 50 puzzles.lines
same dedupe --by solution pairs.lines --against puzzles.lines
same check --report verdicts --shard 1/3 --allow-repeats --require solvable pairs.lines
same classic binario grids.classic
same classic nurikabe starts.classic
same hidden-cell compare --size 12
same check no-such-file
same check --no-such-flag

compare_scores() {
  local kind answers within report
  for kind in binario nurikabe; do
    answers=$release_source/tests/cases/answers.jsonl
    [[ $kind == binario ]] || answers=${answers%.jsonl}-$kind.jsonl
    local scoring=(score "$answers" --kind "$kind" --solution-field output)
    same_table "${scoring[@]}"
    for within in answer fence boxed; do same "${scoring[@]}" --report verdicts --within $within; done
    for report in jsonl summary; do same_json "${scoring[@]}" --id-field id --report $report; done
  done
  "$old" convert -q pairs.lines --only solution --to blocks -o solutions
  same score pairs.jsonl --solutions solutions --report verdicts
  same score pairs.jsonl --solution-field solution --where 'id=set 7' --report verdicts
}

compare_keys_and_parts() {
  local set kind by
  for set in grids:binario pairs:binario puzzles:binario nurikabe:nurikabe path:path; do
    IFS=: read -r name kind <<<"$set"
    same_json check "$name.lines" --kind "$kind" --report jsonl --facts key,solution-key
    for by in solution puzzle clues; do
      same split "$name.csv" --kind "$kind" --by $by --seed 7 --into out=0.7 --into rest=0.3
    done
  done
}

compare_grades() {
  local grade repeats report
  for grade in pairs count twin last-one line repeat lookahead search; do
    "$old" generate -q --size 10 --count 12 --difficulty $grade
  done >graded
  cat pairs.lines puzzles.lines >>graded
  for repeats in '' --allow-repeats; do
    for report in jsonl summary; do same_json check graded --facts difficulty --report $report $repeats; done
    same filter graded --difficulty count..line $repeats
  done
}

if [[ $version != 0.1.0 ]]; then
  compare_scores
  compare_keys_and_parts
  compare_grades
  # These also run the Python in its docs. Its stub is of the private module, which may change,
  # and its docs cannot list later names.
  compared=$((compared + 1))
  (cd "$release_source" && "$build/venv/bin/python" -B -m pytest -q -p no:cacheprovider \
    -k 'not test_the_stub_matches_the_module and not test_all_is_documented' >&2) || fail "its Python tests fail"
fi

# Each result that was corrected after this release must have changed, and be what the table says.
while IFS=$'\t' read -r wrong_in arguments input expected _; do
  [[ $wrong_in == "$version" ]] || continue
  compared=$((compared + 1))
  read -ra words <<<"$arguments"
  printf '%b' "$input" >input
  result() { outcome "$1" "${words[@]}" <input | paste -sd'|'; }
  [[ $(result "$old") != "$expected" ]] || fail "no longer a correction: $arguments on $input"
  printf '%b' "$input" >input
  [[ $(result "$new") == "$expected" ]] || fail "$arguments on $input gives $(result "$new")"
done < <(tail -n +2 "$here/corrected.tsv")

# block LANGUAGE NUMBER PAGE
block() {
  awk -v fence='```' -v language="$1" -v number="$2" \
    '$0 == fence && on { exit } on; $0 == fence language && ++seen == number { on = 1 }' "$release_source/$3"
}
# The records of a seed may change, so of a generated puzzle only its level is compared.
steady() { sed -E 's/^[01.]{36} //; /^  In (row|column) /d'; }
for page in README.md docs/library.md; do
  for ((number = 1; number <= $(grep -c '^```cpp' "$release_source/$page"); number++)); do
    compared=$((compared + 1))
    block cpp $number $page >example.cpp
    c++ -std=c++20 -Wall -Wextra -Werror -I"$build/include" example.cpp "$build/src/libgridsieve.a" -o example
    [[ $(./example | steady) == "$(block text $number $page | steady)" ]] ||
      fail "program $number in $page prints something else"
  done
done

echo "compat: $failed of $compared comparisons with $version failed." >&2
((failed == 0))
