#!/usr/bin/env bash
# usage: run.sh VERSION RELEASE_SOURCE_FOLDER BUILD_FOLDER [RELEASE_PROGRAM]
# Holds today's program, headers and Python package to what a release did. The files that it wrote
# and its answers are in recorded/VERSION.tar.zst. Given its program, this records them anew.
set -euo pipefail
version=$1 release_source=$2 build=$3 old=${4-}
new=$build/gridsieve
here=$(cd "$(dirname "$0")" && pwd)
recording=$here/recorded/$version.tar.zst
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir recorded recorded/files recorded/answers
if [[ -n $old ]]; then
  (cd recorded/files && "$here/write_files.sh" "$old" "$version")
else
  tar -xf "$recording" -C recorded
fi
cp recorded/files/* .
ln -s "$release_source" release
: >input
compared=0 failed=0

fail() {
  echo "compat: $*" >&2
  failed=$((failed + 1))
}

# The standard output and status of a command, and the files that it writes. Times and the machine
# are left out.
outcome() {
  local status=0
  rm -f rejects out rest
  "$@" <input >said 2>/dev/null || status=$?
  sed -E 's/"(seconds|threads)":[0-9.e-]+/"\1":0/; s/"threads":[0-9]+/"threads":0/; s/"isa":"[a-z0-9]+"/"isa":""/' said
  echo "status $status"
  cat out rest rejects 2>/dev/null || true
}

# Leaves the release's outcome in `was` and today's in `is`. Only today's program gets the flags in
# `upgrade`, which are the changelog's steps.
run_both() {
  compared=$((compared + 1))
  local answer steps
  answer=recorded/answers/$({ echo "$*" && cat input; } | sha1sum | cut -c1-16)
  cp input input.kept
  [[ -z $old ]] || outcome "$old" "$@" >"$answer"
  cp "$answer" was || fail "there is no recording of: $*"
  mv input.kept input
  read -ra steps <<<"${upgrade-}"
  outcome "$new" "$@" "${steps[@]}" >is
}

same() {
  run_both "$@"
  cmp -s was is || fail "the output differs: $*"
}

# Every key of the release must have its value, but those in `corrected`. Keys may be added, and
# wording may change.
same_json() {
  run_both "$@"
  sed -i 's/^status //' was is
  jq -en --slurpfile was was --slurpfile is is --arg corrected "${corrected-}" '
    def steady: if type != "object" then {status: .} else
      del(.. | objects | .[$corrected | splits(" ")]) | if .message then .message = "" else . end end;
    ($was | length) == ($is | length) and
    all([$was, $is] | transpose[] | map(steady); .[1] * .[0] == .[1])' >/dev/null ||
    fail "the JSON differs: $*"
}

# Every column of the release must keep its place and its text, up to the interval, which was
# corrected. Columns may be added behind them.
same_table() {
  run_both "$@"
  awk 'NR == 1 { width = index($0, " no-answer") + 9 } { $0 = substr($0, 1, width) }
    NR == FNR { was[++count] = $0; next } $0 != was[FNR] { exit 1 }
    END { if (FNR != count || width == 9) exit 1 }' was is || fail "the table differs: $*"
}

# The step that gives a kind the level which the release had.
step_for() { [[ $1 != nurikabe || $version > 0.3.0 ]] || echo --require consistent; }

# same_reading FILE KIND [FLAG...]
same_reading() {
  local reading=("$1" --kind "${@:2}") step
  step=$(step_for "$2")
  upgrade=$step same check --report verdicts "${reading[@]}"
  upgrade=$step same_json check --report jsonl "${reading[@]}"
  upgrade=$step same_json check --report summary "${reading[@]}"
  upgrade=$step same filter -o out --rejects rejects "${reading[@]}"
  upgrade='--by puzzle' same dedupe -o out "${reading[@]}"
  same convert --to jsonl "${reading[@]}"
}

compare_files() {
  local name kind side file format flags
  while read -r name kind side; do
    for file in "$name".*; do
      format=${file#*.} flags=()
      [[ $format != masks* ]] || flags=(--format masks --size "$side")
      same_reading "$file" "$kind" "${flags[@]}"
      [[ $format == *.* ]] || same convert --kind "$kind" --to "$format" "$name" -o out
    done
  done <sets
  while read -r file; do
    for kind in binario nurikabe; do
      upgrade=$(step_for $kind) same check --report verdicts --kind $kind "$file"
    done
  done < <(find release/data/ release/tests/cases/forms -type f ! -name '*.md' | sort)
}

compare_other_commands() {
  same solve puzzles.lines
  same solve --count --limit 50 puzzles.lines
  same dedupe --by solution pairs.lines --against puzzles.lines
  same check --report verdicts --shard 1/3 --allow-repeats --require solvable pairs.lines
  same classic binario grids.classic
  same classic nurikabe starts.classic
  same hidden-cell compare --size 12
  same check no-such-file
  same check --no-such-flag
}

compare_scores() {
  local kind answers within
  for kind in binario nurikabe; do
    answers=release/tests/cases/answers.jsonl
    [[ $kind == binario ]] || answers=${answers%.jsonl}-$kind.jsonl
    local scoring=(score "$answers" --kind "$kind" --solution-field output)
    same_table "${scoring[@]}"
    for within in answer fence boxed; do same "${scoring[@]}" --report verdicts --within $within; done
    same_json "${scoring[@]}" --id-field id --report jsonl
    corrected='low high' same_json "${scoring[@]}" --id-field id --report summary
  done
  same score pairs.jsonl --solutions solutions --report verdicts
  same score pairs.jsonl --solution-field solution --where 'id=set 7' --report verdicts
}

compare_keys_and_parts() {
  local name kind by
  while read -r name kind _; do
    upgrade=$(step_for "$kind") same_json check "$name.lines" --kind "$kind" --report jsonl --facts key,solution-key
    for by in solution puzzle clues; do
      same split "$name.csv" --kind "$kind" --by $by --seed 7 --into out=0.7 --into rest=0.3
    done
  done <sets
  same split puzzles.csv --into out=0.7 --into rest=0.3
  upgrade='--by solution' same split pairs.csv --into out=0.7 --into rest=0.3
}

compare_grades() {
  local repeats report
  for repeats in '' --allow-repeats; do
    for report in jsonl summary; do same_json check graded --facts difficulty --report $report $repeats; done
    same filter graded --difficulty count..line $repeats
  done
}

compare_audits_and_repairs() {
  local name kind
  while read -r name kind _; do
    upgrade='--by puzzle' same_json audit "$name.jsonl" --kind "$kind" --report summary
    [[ $name == *-puzzles || $name == puzzles || $kind == nurikabe || $kind == path ]] ||
      same score "$name.jsonl" --kind "$kind" --solution-field solution --report verdicts
    [[ $name != *-puzzles ]] || same solve --count --limit 5 "$name" --kind "$kind"
  done <sets
  same_json check tango.lines --kind tango --facts difficulty --report jsonl
  same_json audit pairs.lines --against graded --by solution --report summary
  for kind in binario tango; do
    # Which of the fewest givens are added may change, so it is their count that is compared.
    run_both repair "ambiguous-$kind" --kind $kind
    [[ $(tr -d '.01' <was; tr -cd '.\n' <was) == "$(tr -d '.01' <is; tr -cd '.\n' <is)" ]] ||
      fail "$kind is repaired in another way"
  done
}

# These also run the Python in its docs. Its stub is of the private module, which may change, and
# its docs cannot list later names.
run_python_tests() {
  local left_out='not test_the_stub_matches_the_module and not test_all_is_documented' deselected
  mapfile -t deselected < <(awk -F'\t' -v version="$version" \
    'NR > 1 && $1 >= version { print "--deselect=tests/python/" $2 }' "$here/corrected_tests.tsv")
  compared=$((compared + 1))
  (cd "$release_source" && "$build/venv/bin/python" -B -m pytest -q -p no:cacheprovider \
    -k "$left_out" "${deselected[@]}" >&2) || fail "its Python tests fail"
}

# Each result that was corrected after this release must have changed, and be what the table says.
compare_corrections() {
  local wrong_in arguments text expected words
  while IFS=$'\t' read -r wrong_in arguments text expected _; do
    [[ $wrong_in == "$version" ]] || continue
    read -ra words <<<"$arguments"
    printf '%b' "$text" >input
    run_both "${words[@]}"
    [[ $(paste -sd'|' was) != "$expected" ]] || fail "no longer a correction: $arguments on $text"
    [[ $(paste -sd'|' is) == "$expected" ]] || fail "$arguments on $text gives $(paste -sd'|' is)"
  done < <(tail -n +2 "$here/corrected.tsv")
}

compare_files
compare_other_commands
if [[ $version > 0.1.0 ]]; then
  compare_scores
  compare_keys_and_parts
  compare_grades
fi
[[ ! $version > 0.2.0 ]] || compare_audits_and_repairs
compare_corrections
if [[ -n $old ]]; then
  tar -cf - -C recorded --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner . |
    zstd -qf -19 -o "$recording"
fi
[[ ! $version > 0.1.0 ]] || run_python_tests

# block LANGUAGE NUMBER PAGE
block() {
  awk -v fence='```' -v language="$1" -v number="$2" \
    '$0 == fence && on { exit } on; $0 == fence language && ++seen == number { on = 1 }' "release/$3"
}
# The records of a seed may change, so of a generated puzzle only its level is compared.
steady() { sed -E 's/^[01.]{36} //; /^  In (row|column) /d'; }
for page in README.md docs/library.md; do
  for ((number = 1; number <= $(grep -c '^```cpp' "release/$page"); number++)); do
    compared=$((compared + 1))
    block cpp $number $page >example.cpp
    c++ -std=c++20 -Wall -Wextra -Werror -I"$build/include" example.cpp "$build/src/libgridsieve.a" -o example
    [[ $(./example | steady) == "$(block text $number $page | steady)" ]] ||
      fail "program $number in $page prints something else"
  done
done

echo "compat: $failed of $compared comparisons with $version failed." >&2
((failed == 0))
