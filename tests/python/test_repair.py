"""`repair` adds as few givens as a brute force, and changes no other byte."""

import codecs
import csv
import functools
import gzip
import io
import itertools
import json
import re

import numpy as np
import pytest
from support import jsonl, lines_of, program, rows_of, run, thinned_pairs

import gridsieve


@functools.cache
def all_grids(side, allow_repeats):
    def is_legal(line):
        return 2 * line.count("1") == side and "000" not in line and "111" not in line

    def may_go_on(rows):
        columns = ["".join(column) for column in zip(*rows)]
        return all(
            max(map(c.count, "01")) <= side // 2 and c[-3:] not in ("000", "111") for c in columns
        )

    lines = [line for line in map("".join, itertools.product("01", repeat=side)) if is_legal(line)]
    grids = [[]]
    for _ in range(side):
        grids = [[*rows, line] for rows in grids for line in lines if may_go_on([*rows, line])]
    return [
        "".join(rows)
        for rows in grids
        if allow_repeats or len(set(rows)) == len(set(zip(*rows))) == side
    ]


def solutions_of(puzzle, allow_repeats):
    cells, *signs = [part.replace("/", "") for part in puzzle.split(":")]
    side = round(len(cells) ** 0.5)
    grids = all_grids(side, allow_repeats)
    for at, cell in enumerate(cells):
        grids = grids if cell == "." else [grid for grid in grids if grid[at] == cell]
    for part, step in zip(signs, (1, side)):
        for index, sign in enumerate(part):
            at = index + index // (side - 1) if step == 1 else index
            grids = [g for g in grids if sign == "." or (g[at] == g[at + step]) == (sign == "=")]
    return grids


def fewest_by_brute_force(puzzle, solution, allow_repeats):
    wanted = solution.replace("/", "")
    rivals = [int(grid, 2) ^ int(wanted, 2) for grid in solutions_of(puzzle, allow_repeats)]
    rivals = sorted(filter(None, rivals), key=int.bit_count)
    cells = [1 << at for at in range(len(wanted)) if any(rival >> at & 1 for rival in rivals)]
    for count in itertools.count():
        for given in map(sum, itertools.combinations(cells, count)):
            if all(rival & given for rival in rivals):
                return count


def added_cells(old, new):
    changes = [(at, a) for at, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
    assert all(was == "." for _, was in changes)
    return [at for at, _ in changes]


@pytest.mark.parametrize(
    ("size", "share", "options"),
    [
        (4, 0.15, {}),
        (6, 0.22, {}),
        (6, 0.27, {"allow_repeats": True}),
        (6, 0.05, {"kind": "tango"}),
    ],
)
def test_it_adds_as_few_as_a_brute_force(size, share, options):
    pairs = thinned_pairs(size, 60, share, **options)
    mended = [
        line.split()
        for line in program("repair", stdin=lines_of(pairs), **options).split("\n")[:-1]
    ]
    counts = set()
    for (old, solution), (new, kept) in zip(pairs, mended, strict=True):
        assert kept == solution
        assert solutions_of(new, bool(options)) == [solution.replace("/", "")]
        counts.add(count := len(added_cells(old, new)))
        assert count == fewest_by_brute_force(old, solution, bool(options)), old
    assert len(counts) > 2


def test_a_bare_puzzle_keeps_the_solution_that_solve_finds():
    puzzles = "".join(puzzle + "\n" for puzzle, _ in thinned_pairs(8, 50, 0.3))
    solved = [
        program("solve", stdin=text).split()[1::2]
        for text in (puzzles, program("repair", stdin=puzzles))
    ]
    assert len(solved[0]) == 50
    assert solved[0] == solved[1]


def test_when_the_steps_run_out_no_given_is_spare_and_the_summary_counts_it():
    pairs = thinned_pairs(10, 8, 0.05)
    done = run("repair", stdin=lines_of(pairs), max_steps=20_000)
    assert re.search("[5-8] reached --max-steps", done.stderr)
    for (old, _), new in zip(pairs, done.stdout.split()[::2], strict=True):
        assert gridsieve.check(new)
        for at in added_cells(old, new):
            assert gridsieve.check(new[:at] + "." + new[at + 1 :]).reason == "many-solutions"


def test_the_result_does_not_depend_on_the_machine():
    text = lines_of(thinned_pairs(8, 300, 0.25))
    assert program("repair", stdin=text) == program(
        "repair", stdin=text, isa="scalar", threads=1, chunk_size=500
    )


def cells(line, zero=0, one=1, blank=None):
    return [[{0: zero, 1: one, None: blank}[cell] for cell in row] for row in rows_of(line)]


def text(line, symbols="01.", between="", end="\n", start=""):
    return "".join(start + between.join(row) + end for row in cells(line, *symbols))


def csv_row(*fields, **options):
    out = io.StringIO()
    csv.writer(out, **options).writerow(fields)
    return out.getvalue()


def in_json(puzzle, **options):
    return json.dumps({"note": "a_b. null, -1", "puzzle": puzzle, "n": [0, None]}, **options) + "\n"


def markdown(line, symbols):
    return (
        "| | A | B | C | D | E | F |\n"
        + "|---" * 7
        + "|\n"
        + "".join(
            f"| {number} | {' | '.join(row)} |\n"
            for number, row in enumerate(cells(line, *symbols), 1)
        )
        + "\n"
    )


def converted(name):
    return lambda line: program("convert", stdin=line, to=name)


# Each spells a puzzle. The options are those that read it, and `head` is what its file starts with.
SPELLINGS = {
    "labelled": (lambda p: f"  {p}\teasy_1 # a.b\r\n", {}),
    "quoted": (lambda p: f'"{p}";x\n', {}),
    "size line": (lambda p: f"6\n{p.replace('.', '_')}\n", {}),
    "spaced": (lambda p: " ".join(p).replace(".", "-1") + "\n", {}),
    "letters": (lambda p: text(p, "OX?", end="/")[:-1] + "\n", {}),
    "circles": (lambda p: text(p, "○●·") + "\n", {"symbols": "○●·"}),
    "spaces": (lambda p: text(p, "01 ") + "\n", {"symbols": "01 "}),
    "words": (lambda p: text(p, ("sun", "moon", "none"), " ") + "\n", {"words": "sun,moon,none"}),
    "header": (lambda p: "6 6\n" + text(p, "01-", " ", "\r\n") + "\r\n", {}),
    "commas": (lambda p: "6\n" + text(p, ("0", "1", ""), ",") + "\n", {}),
    "tabs": (lambda p: "6\n" + text(p, ("0.0", "1.0", ""), "\t") + "\n", {}),
    "markdown": (lambda p: markdown(p, "01 "), {}),
    "boxes": (
        lambda p: "┌───────────┐\n" + text(p, "wb ", "│", "│\n", "│") + "└───────────┘\n\n",
        {},
    ),
    "classic": (converted("classic"), {}),
    "unruly": (converted("unruly"), {}),
    "task": (converted("task"), {}),
    "link": (lambda p: "https://example.org/unruly.html#" + converted("unruly")(p), {}),
    "csv": (lambda p: csv_row("7", p, 'say "a.b"'), {"head": "id,puzzle,note\r\n"}),
    "csv block": (
        lambda p: csv_row(text(p, between=" "), "x", delimiter=";"),
        {"head": "grid;n\r\n"},
    ),
    "csv python": (lambda p: csv_row(cells(p, "0", "1", "")), {"head": "puzzle\r\n"}),
    "csv json": (
        lambda p: csv_row(1, json.dumps({"grid": cells(p, "o", "x", "-")})),
        {"head": "id,puzzle\r\n"},
    ),
    "csv numpy": (
        lambda p: csv_row(
            1, repr(np.array(cells(p, blank=-1), "i1")).replace(" 0", "0").replace(" 1", "1")
        ),
        {"head": "id,puzzle\r\n"},
    ),
    "json text": (lambda p: in_json(text(p, "01_", " ")), {}),
    "json slashes": (lambda p: in_json(text(p, end="/")[:-1]).replace("/", "\\/"), {}),
    "json lists": (lambda p: in_json(cells(p), separators=(",", ":")), {}),
    "json flat": (lambda p: in_json(sum(cells(p, blank=-1), [])), {}),
    "json rows": (lambda p: in_json(text(p).split()), {}),
    "json floats": (lambda p: in_json(cells(p, 0.0, 1.0, float("nan"))), {}),
    "json booleans": (lambda p: in_json(cells(p, False, True)), {}),
    "json strings": (lambda p: in_json(cells(p, "0", "1", None)), {}),
    "json escapes": (lambda p: in_json(cells(p, "☀️", "🌑", "")), {"words": "☀️,🌑"}),
    "json in json": (
        lambda p: in_json(json.dumps(json.dumps(cells(p, "0", "1", ".")))[1:-1].replace("\\", "")),
        {},
    ),
    "json task": (lambda p: in_json(converted("task")(p).strip()), {}),
    "bare list": (lambda p: json.dumps(cells(p)) + "\n", {}),
    "python": (lambda p: repr({"it's": 1, "board": tuple(cells(p, False, True))}) + "\n", {}),
    "path": (
        lambda p: json.dumps({"a": [{"b": "x"}, {"b": p}]}) + "\n",
        {"puzzle_field": "a.-1.b"},
    ),
}


@functools.cache
def old_and_new():
    old = [p for p, _ in thinned_pairs(6, 12, 0.25, seed=3) if "0" in p and "1" in p]
    new = program("repair", stdin="\n".join(old)).split()
    assert sum(a != b for a, b in zip(old, new, strict=True)) > 8
    return old, new


@pytest.mark.parametrize("name", SPELLINGS)
def test_the_output_is_what_the_owner_would_have_written(name):
    spell, options = SPELLINGS[name]
    options = {"head": "", **options}
    head = options.pop("head")
    old, new = (head + "".join(map(spell, puzzles)) for puzzles in old_and_new())
    done = run("repair", stdin=old, strict=True, **options)
    assert (done.stdout, done.returncode) == (new, 0), done.stderr


@pytest.mark.parametrize("name", SPELLINGS)
@pytest.mark.parametrize("puzzle", ["0.0" + "." * 7 + "0" + "." * 25, "." * 7 + "1...1" + "." * 24])
def test_a_colour_that_the_puzzle_lacks_is_spelt_like_the_other(name, puzzle):
    spell, options = SPELLINGS[name]
    options = {"head": "", **options}
    head = options.pop("head")
    new = program("repair", stdin=puzzle).strip()
    mended = program("repair", stdin=head + spell(puzzle), **options)
    assert program("convert", stdin=mended, to="lines", **options).split()[0] == new
    assert name == "json escapes" or mended == head + spell(new)


@pytest.mark.parametrize("separator", ",;")
def test_three_givens_among_empty_cells_are_no_coordinates(separator):
    block = "6\n0,,0,0,,\n,,,0,0,\n,,,,,\n,0,,,,\n,,,,,\n0,,,,,\n".replace(",", separator)
    assert program("convert", stdin=block, to="lines") == "0.00.....00........0..........0.....\n"


def givens_of(puzzle):
    rows = enumerate(rows_of(puzzle), 1)
    return [(r, c, cell) for r, row in rows for c, cell in enumerate(row, 1) if cell is not None]


@pytest.mark.parametrize(
    "spell",
    [
        lambda givens: "6\n" + "".join(f"{r}, {c}, {v}\n" for r, c, v in givens) + "\n",
        lambda givens: jsonl([{"size": 6, "puzzle": givens}]),
        lambda givens: jsonl([{"n": 6, "puzzle": {f"{r},{c}": "ox"[v] for r, c, v in givens}}]),
        lambda givens: jsonl(
            [{"n": 6, "grid": json.dumps([{"value": v, "col": c, "row": r} for r, c, v in givens])}]
        ),
    ],
)
def test_a_list_of_givens_gets_further_items(spell):
    old, new = ([givens_of(puzzle) for puzzle in puzzles] for puzzles in old_and_new())
    wanted = "".join(spell(a + [each for each in b if each not in a]) for a, b in zip(old, new))
    assert program("repair", stdin="".join(map(spell, old)), origin=1) == wanted
    for few in ([(1, 1, 1)], []) if spell([]).startswith("{") else ([(1, 1, 1)],):
        assert (
            program(
                "check",
                stdin=program("repair", stdin=spell(few), origin=1),
                origin=1,
                report="verdicts",
            )
            == "valid\n"
        )


@pytest.mark.parametrize("to", ["blocks", "csv", "jsonl"])
def test_tango_keeps_its_signs(to):
    old = "".join(puzzle + "\n" for puzzle, _ in thinned_pairs(6, 20, 0.1, kind="tango"))
    spelt = [
        program("convert", stdin=t, to=to, kind="tango")
        for t in (old, program("repair", stdin=old, kind="tango"))
    ]
    assert program("repair", stdin=spelt[0], kind="tango") == spelt[1] != spelt[0]


@pytest.mark.parametrize("dtype", ["i1", ">i4", "f2", "f4", ">f8"])
def test_an_array_keeps_its_type(dtype, tmp_path):
    old, new = (
        [*puzzles, lone]
        for puzzles, lone in zip(
            old_and_new(), ("." * 36, program("repair", stdin="." * 36).strip())
        )
    )
    np.save(tmp_path / "set.npy", np.array([cells(p, blank=-1) for p in old], dtype))
    run("repair", tmp_path / "set.npy", output=tmp_path / "set.npy")
    mended = np.load(tmp_path / "set.npy")
    assert mended.dtype == np.dtype(dtype)
    assert mended.tolist() == [cells(p, blank=-1) for p in new]


@pytest.mark.parametrize(
    "copy",
    [
        lambda p: (
            "Solve it. 1. Use 0 or 1.\n"
            + "".join(
                f"Row {n}: {row}\n" for n, row in enumerate(text(p, "01_", " ").splitlines(), 1)
            )
        ),
        lambda p: "请解答：\n" + text(p, "白黑□"),
        lambda p: markdown(p, ("sun", "moon", "?")),
        lambda p: [{"role": "user", "content": f"Fill {cells(p)} in."}],
        lambda p: cells(p, blank=-1),
        lambda p: converted("unruly")(p).strip(),
    ],
)
def test_a_field_with_the_old_puzzle_is_mended_too(copy):
    old, new = (
        jsonl({"meta": {"prompt": copy(puzzle)}, "puzzle": puzzle} for puzzle in puzzles)
        for puzzles in old_and_new()
    )
    done = run("repair", stdin=old, strict=True)
    assert (done.stdout, done.returncode) == (new, 0), done.stderr


def test_a_prompt_with_another_puzzle_stays():
    old, new = (
        jsonl(
            {"prompt": f"As an example:\n{text(other, '01_', ' ')}", "puzzle": puzzle}
            for other, puzzle in zip(old_and_new()[0][1:], puzzles)
        )
        for puzzles in old_and_new()
    )
    assert program("repair", stdin=old, puzzle_field="puzzle") == new


def test_a_copy_that_cannot_be_mended_rejects_its_record(tmp_path):
    old, new = next(pair for pair in zip(*old_and_new()) if pair[0] != pair[1])
    prompt = " ".join(f"Row {r}, column {c} is {cell}." for r, c, cell in givens_of(old))
    record = jsonl([{"prompt": prompt, "puzzle": old}])
    done = run("repair", stdin=record, rejects=tmp_path / "rejects")
    assert (done.stdout, (tmp_path / "rejects").read_text()) == ("", record)
    assert "'prompt'" in done.stderr


def test_a_solution_beside_a_nested_puzzle_stays_right():
    pairs = thinned_pairs(6, 40, 0.2)
    records = [{"truth": {"puzzle": cells(p), "solution": cells(s)}} for p, s in pairs]
    mended = program("repair", stdin=jsonl(records), puzzle_field="truth.puzzle").splitlines()
    for (_, solution), line in zip(pairs, mended, strict=True):
        assert gridsieve.solve(json.loads(line)["truth"]["puzzle"]).tolist() == cells(solution)


def test_tango_is_not_mended_as_binario(tmp_path):
    signs = [[[0, 0], [0, 1], "="], [[2, 2], [3, 2], "x"]]
    before = jsonl({"puzzle": p, "constraints": signs} for p, _ in thinned_pairs(6, 5, 0.1))
    (tmp_path / "set").write_text(before)
    done = run("repair", tmp_path / "set", output=tmp_path / "set")
    assert (done.returncode, (tmp_path / "set").read_text()) == (2, before)
    assert "--kind tango" in done.stderr


def test_the_signs_of_a_tango_are_no_copy_of_its_puzzle():
    made = program("generate", kind="tango", size=6, count=60, puzzles=True, to="jsonl")
    fewer = "".join(line.replace("=", ".", 2) for line in made.splitlines(keepends=True))
    done = run("repair", stdin=fewer, kind="tango", strict=True)
    assert done.returncode == 0
    assert done.stdout != fewer
    assert program("check", stdin=done.stdout, kind="tango", report="verdicts") == "valid\n" * 60


@pytest.mark.parametrize("command", ["repair", "filter", "dedupe"])
@pytest.mark.parametrize(
    ("pack", "unpack"),
    [(bytes, bytes), (gzip.compress, gzip.decompress)],
    ids=["plain", "gzip"],
)
@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_file_keeps_its_wrapping_in_place(command, pack, unpack, mark, tmp_path):
    table = "puzzle\n" + "".join(puzzle + "\n" for puzzle in old_and_new()[0])
    path = tmp_path / "set"
    path.write_bytes(pack(mark + table.encode()))
    assert run(command, path, output=path).returncode == 0
    assert unpack(path.read_bytes()) == mark + program(command, stdin=table).encode()


def test_it_is_a_filter_and_may_write_over_its_input(tmp_path):
    lines = [
        "0101/1010/0.../....",
        "0101/1010/0011/1100",
        "000./..../..../....",
        "01?2",
        "..../..../..../.... 0101/1010/0101/1010",
    ]
    path, rejects = tmp_path / "set", tmp_path / "rejects"
    path.write_text("\n".join(lines))
    assert run("repair", path, output=path).returncode == 2
    assert path.read_text() == "\n".join(lines)
    assert (
        "passed 2 of 5 records: 1 mended"
        in run("repair", path, output=path, rejects=rejects).stderr
    )
    assert rejects.read_text().splitlines() == lines[2:]
    assert gridsieve.check_file(path).valid.tolist() == [True, True]


def test_a_range_of_difficulty_holds_for_the_mended_puzzle():
    text = lines_of(thinned_pairs(8, 100, 0.35))
    hard = program("repair", stdin=text, difficulty="hard")
    assert hard == program("filter", stdin=program("repair", stdin=text), difficulty="hard") != ""


def test_the_call_mends_as_the_command_does():
    pairs = thinned_pairs(6, 20, 0.2)
    for (old, solution), new in zip(
        pairs, program("repair", stdin=lines_of(pairs)).split()[::2], strict=True
    ):
        assert gridsieve.repair(old, solution).tolist() == cells(new, blank=-1)
    assert gridsieve.check(
        gridsieve.repair("0.../..../..../...1:.=./.../=../...:x.../..../...x", kind="tango"),
        kind="tango",
    )
    with pytest.raises(ValueError, match="cannot be mended"):
        gridsieve.repair("0.../..../..../....", "1010/0101/1100/0011")
    with pytest.raises(ValueError, match="no given can be added"):
        gridsieve.repair("2../.../...", kind="nurikabe")
    with pytest.warns(gridsieve.InputWarning, match="max_steps"):
        gridsieve.repair(np.full((10, 10), -1), max_steps=20_000)
