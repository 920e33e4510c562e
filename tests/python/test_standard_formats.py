"""The files that each kind's own community keeps."""

import json
import os
import subprocess
import xml.etree.ElementTree as ElementTree

import nonogram_files as files
import pandas as pd
import pytest
from marking_puzzles import every_kind, line_of_game_id, pairs_of, parts_of
from support import BUILD, jsonl, lines_of, program, run

import gridsieve

WRITERS = {
    "non": (lambda some: "".join(map(files.non, some)), "pair"),
    "non with blanks": (lambda some: "".join(map(files.non_with_blanks, some)), "puzzle"),
    "webpbn": (lambda some: files.puzzle_set("".join(map(files.webpbn, some))), "pair"),
    "taai": (lambda some: "".join(map(files.taai, some)), "puzzle"),
    "nin": (lambda some: "".join(map(files.nin, some)), "puzzle"),
}
every_writer = pytest.mark.parametrize("name", WRITERS)
AKARI = "https://puzz.link/p?akari/3/2/gc.g"


def as_lines(text, **options):
    done = run("convert", stdin=text, to="lines", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def written(name, count):
    some = files.pictures(count, 1, square=name == "taai" or None)
    write, half = WRITERS[name]
    return (
        write(some),
        [getattr(it, half) for it in some],
        {"format": "nin"} if name == "nin" else {},
    )


@every_writer
def test_a_collection_is_read_and_passed_on_byte_for_byte(name):
    text, expected, options = written(name, 200)
    for each in (text, text.replace("\n", "\r\n")):
        assert as_lines(each, **options) == expected
        assert (
            program("filter", stdin=each, require="consistent", chunk_size=999, **options) == each
        )


@every_writer
def test_a_damaged_puzzle_is_named_and_spoils_no_other(name):
    text, expected, options = written(name, 30)
    at = text.index("1", text.index("<count>" if name == "webpbn" else "\n1\n", len(text) // 2))
    done = run("convert", stdin=text[:at] + "1z" + text[at + 1 :], to="lines", **options)
    assert done.returncode == 2 and f"line {text.count(chr(10), 0, at) + 1}," in done.stderr
    assert [line for line in expected if line in done.stdout] == done.stdout.splitlines()
    assert len(done.stdout.splitlines()) == 29


@every_writer
def test_no_cut_gives_another_valid_puzzle(name):
    it = files.Picture(["1101", "0100", "1111", "0011"])
    text = WRITERS[name][0]([it])
    options = {"format": name.split()[0]}
    for end in range(1, len(text), 3):
        passed = program("filter", stdin=text[:end], **options)
        assert as_lines(passed, **options) in ([], [it.pair], [it.puzzle]), text[:end]


@pytest.mark.parametrize("layout", ["hash", "spaced", "width first", "titled"])
def test_no_piece_of_a_damaged_block_is_valid(layout):
    some = [
        files.Picture(["1010", "0000", "0100", "0100"]),
        files.Picture(["101", "010", "010", "000"]),
    ]
    first, second = map(files.BLOCKS[layout], some)
    lines = first.splitlines(keepends=True)
    for at in (at for at, line in enumerate(lines) if at > 1 and line[0].isdigit()):
        for damaged in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
            passed = program(
                "filter", stdin="".join(damaged) + second, kind="nonogram", require="solvable"
            )
            assert set(as_lines(passed, kind="nonogram")) <= {it.puzzle for it in some}, damaged
            assert second.removeprefix("Level one\n") in passed


@pytest.mark.parametrize("layout", files.BLOCKS)
def test_clue_lists_in_blocks(layout):
    some = files.pictures(400, 2)
    text = "".join(map(files.BLOCKS[layout], some))
    for chunk_size in (777, 1 << 18):
        assert as_lines(text, kind="nonogram", chunk_size=chunk_size) == [it.puzzle for it in some]


def test_rows_first_is_found_by_the_totals_or_given():
    def text(some):
        return "".join(
            f"{it.height} {it.width}\n{files.listed(it.rows + it.columns)}\n" for it in some
        )

    dense = [it for it in files.pictures(300, 3, square=False) if all(it.rows + it.columns)]
    assert as_lines(text(dense), kind="nonogram") == [it.puzzle for it in dense]
    some = files.pictures(100, 3)
    assert as_lines(text(some), kind="nonogram", rows_first=True) == [it.puzzle for it in some]
    assert as_lines("2 3\n1 0\n1 0 0\n- x -\n- - -\n", kind="tents", rows_first=True) == [
        ".T./...:1/0:1/0/0"
    ]


def test_a_solution_that_is_transposed_names_the_flag():
    record = {"puzzle": "2 2\n2\n0\n1\n1\n", "solution": "11/00"}
    assert "--rows-first" in program("check", stdin=jsonl([record]), kind="nonogram")
    assert gridsieve.check_table(
        pd.DataFrame([record]), kind="nonogram", rows_first=True
    ).valid.all()
    assert "--rows-first" not in program("check", stdin="2/0:1/1 10/00\n", kind="nonogram")


def test_a_list_with_a_line_too_many_gives_no_smaller_puzzle():
    assert (
        program("check", stdin="1 1\n1\n1\n0\n", kind="nonogram", report="verdicts")
        == "malformed\n"
    )


@pytest.mark.parametrize("cells", ["01", ".#", ".X", "□■"])
def test_a_picture_is_a_pair(cells):
    some = files.pictures(60, 4)
    table = str.maketrans("01", cells)
    text = "".join("\n".join(it.cells).translate(table) + "\n\n" for it in some)
    assert as_lines(text, kind="nonogram") == [it.pair for it in some]
    records = [
        {"name": "2024-01-02", "solution": [row.translate(table) for row in it.cells]}
        for it in some
    ]
    assert as_lines(jsonl(records), kind="nonogram") == [it.pair for it in some]


@pytest.mark.parametrize("clues", [[[1], [9]], {"left": [[1], [1], [1]]}, "Rows: 1, 2 2, 3"])
def test_a_picture_beside_clues_of_an_unknown_name_is_a_doubt(clues):
    text = jsonl([{"solution": ["#..", "##.", "###"], "hints": clues}])
    done = run("check", stdin=text, kind="nonogram")
    assert done.returncode == 2 and "'hints' may hold clues" in done.stdout
    assert run("check", stdin=text, kind="nonogram", puzzle_field="solution").returncode == 0


def with_margins(cells, rows, columns, side, between):
    rows, columns = ([str(clue) for clue in part] for part in (rows, columns))
    corner = [] if between == " " else [""]
    if side == "left":
        lines = [corner + columns] + [[n, *row] for n, row in zip(rows, cells, strict=True)]
    else:
        lines = [[*row, n] for n, row in zip(rows, cells, strict=True)] + [columns + corner]
    text = "".join(between.join(line) + "\n" for line in lines)
    return text if between == " " else text.replace(".", "")


@pytest.mark.parametrize("kind", ["tents", "kakurasu"])
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("between", [" ", ",", ";", "\t"])
def test_counts_in_the_margin(kind, side, between):
    pairs = pairs_of(kind)
    grids = [parts_of(kind, *pair)[:3] for pair in pairs]
    for head in ("", "{} {}\n"):
        text = "\n".join(
            head.format(len(it[1]), len(it[2])) + with_margins(*it, side, between) for it in grids
        )
        assert as_lines(text, kind=kind) == [puzzle for puzzle, _ in pairs]


def test_an_empty_row_or_column_within_margins_is_a_doubt():
    for text in (",1,0,\n1,,T,\n0,,,\n", ",1,0\n1,,T\n,,\n0,,\n"):
        assert "write ? for its number" in run("check", stdin=text, kind="tents").stdout
    assert as_lines("My level,,\n,,\n,1,0\n1,,T\n\n0,,\n,,\n", kind="tents") == [".T/..:1/0:1/0"]


@pytest.mark.parametrize(
    "game, kind, settings",
    [
        ("singles", "hitori", ["12x5", "4x11dk", "40x3"]),
        ("lightup", "akari", ["30x4b5s0d0", "11x13b20s2d1"]),
        ("pattern", "nonogram", ["11x3", "5x1", "12x15"]),
        ("tents", "tents", ["12x5dt", "10x17de"]),
    ],
)
def test_fresh_game_ids_are_written_back_as_they_were(game, kind, settings):
    path = {**os.environ, "PATH": os.environ["PATH"] + ":/usr/games"}
    for each in settings:
        command = [f"sgt-{game}", "--generate", "8", f"{each}#39"]
        ids = subprocess.check_output(command, env=path, text=True)
        assert program("convert", stdin=ids, kind=kind, to="sgt") == ids
        assert program("filter", stdin=ids, kind=kind) == ids
        assert f"--kind {kind}" in run("check", stdin=ids).stderr
        plain = "".join(line_of_game_id(game, it) + "\n" for it in ids.split())
        assert each == "40x3" or as_lines(ids, kind=kind) == as_lines(plain, kind=kind)
    assert "random seed" in run("check", stdin=f"{settings[0]}#39\n", kind=kind).stdout


@every_kind
@pytest.mark.parametrize("to", ["puzzlink", "pzprv3"])
def test_links_and_files_of_the_editor_name_their_kind(kind, to):
    pairs = lines_of(pairs_of(kind, puzzles=True))
    text = program("convert", stdin=pairs, kind=kind, to=to)
    assert as_lines(text) == pairs.splitlines()
    assert program("filter", stdin=text) == text
    assert program("solve", stdin=text, to=to) == text


@pytest.mark.parametrize(
    "kind, line, to, words",
    [
        ("star-battle", "ABA/BBB/CCC", "puzzlink", "in one piece"),
        ("star-battle", "A#/BB", "pzprv3", "every cell in a region"),
        ("kakurasu", "1/?:1/0", "puzzlink", "a clue for every line"),
        ("tents", "T./:?:0/1", "sgt", "a clue for every line"),
        ("hitori", "19/21", "sgt", "none above the longer side"),
        ("nonogram", "1,1:1/1", "puzzlink", "more runs than it has room for"),
        ("nonogram", "1:1/0", "taai", "holds squares"),
        ("nonogram", "1:1/0 10/00", "non", "not just marks"),
        ("akari", "#./.. 10/01", "pzprv3", "mark on a wall"),
    ],
)
def test_what_a_format_cannot_hold_is_an_error(kind, line, to, words):
    done = run("convert", stdin=line + "\n", kind=kind, to=to)
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize(
    "kind, to",
    [
        ("akari", "sgt"),
        ("hitori", "sgt"),
        ("akari", "pzprv3"),
        ("star-battle", "pzprv3"),
        ("hitori", "pzprv3"),
    ],
)
def test_repair_writes_into_the_new_formats(kind, to):
    loose = program("generate", kind=kind, size=6, count=30, to="lines")
    puzzles = program("convert", stdin=loose, kind=kind, to="lines", only="puzzle")
    mended = as_lines(program("repair", stdin=puzzles, kind=kind), kind=kind)
    assert set(mended) - set(puzzles.splitlines())
    text = program("convert", stdin=puzzles, kind=kind, to=to)
    assert as_lines(program("repair", stdin=text, kind=kind), kind=kind) == mended


def test_repair_fills_in_a_margin():
    mended = program("repair", stdin=". T . 1\n. . . 0\n? 0 ?\n", kind="tents")
    assert mended in (f". T . 1\n. . . 0\n{it}\n\n" for it in ("1 0 ?", "0 0 ?", "? 0 1", "? 0 0"))


def test_written_xml_is_read_by_another_parser():
    some = files.pictures(20, 5)
    text = program("convert", stdin="\n".join(it.pair for it in some), kind="nonogram", to="webpbn")
    for it, puzzle in zip(some, ElementTree.fromstring(text), strict=True):
        rows = puzzle.find("clues[@type='rows']")
        assert [[int(count.text) for count in line] for line in rows] == it.rows
        assert puzzle.findtext("solution/image").split() == [
            "|" + row.translate(str.maketrans("01", ".X")) + "|" for row in it.cells
        ]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("<count>2", "<count color='red'>2", "further colours"),
        ("<clues", "<color name='red' char='r'>f00</color><clues", "further colours"),
        ("<puzzle>\n", "<puzzle type='triddler'>", "only a grid"),
        ("<count>2", "<count>&two;", "one number"),
        ('.dtd">', '.dtd" [<!ENTITY two SYSTEM "two.txt">]>', "entities are not expanded"),
        ("<clues", "<a>" * 99 + "</a>" * 99 + "<clues", "32 deep"),
        ("<clues", "<a>\n" * 600_000, "2 MiB"),
        ("</puzzleset>", "", "cut off"),
        ("  <puzzle>\n", "<puzle>", "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_xml_that_cannot_be_judged_is_an_error(old, new, words):
    text = files.puzzle_set(files.webpbn(files.Picture(["11", "10"])))
    done = run("check", stdin=text.replace(old, new, 1))
    assert done.returncode == 2 and words in done.stdout + done.stderr


def test_endless_xml_is_refused_under_a_cap_on_memory():
    script = """(echo "<puzzleset><puzzle>"; yes "<a>") |
        (ulimit -v 600000; timeout 60 "$0" check --threads 2)"""
    command = ["bash", "-c", script, BUILD / "gridsieve"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "2 MiB" in done.stderr


def test_a_tournaments_keys_are_ids():
    text = "$7\n1\n1\n$9\n0\n0\n"
    assert program("convert", stdin=text, to="taai") == text
    assert [
        json.loads(line)["id"] for line in program("convert", stdin=text, to="jsonl").split()
    ] == ["7", "9"]
    numbered = program("generate", kind="nonogram", size=5, count=5000, to="taai").split()
    assert [word for word in numbered if word[0] == "$"] == [f"${n + 1}" for n in range(5000)]


@pytest.mark.parametrize("options", [{}, {"kind": "nonogram"}])
@pytest.mark.parametrize(
    "layout",
    [
        "#d\n   0:   #FFFFFF   white\n   1:*  #000000   black\n: rows\n{0}: columns\n{1}",
        "[Size]\n3\n4\n\n[Zeilen]\n{0}\n[Spalten]\n{1}\n[Bild]\n1 0 1 0\n0 1 0 0\n1 0 0 0\n",
        "[clues]\ncolumns =\n{1}\nrows =\n{0}",
        "[clues]\nrows = 1, 2\ncolumns = 2, 1\n",
    ],
)
def test_an_unknown_layout_gets_one_error(layout, options):
    for it in files.pictures(12, 6):
        text = layout.format(files.listed(it.rows), files.listed(it.columns))
        done = run("check", stdin=text, quiet=True, report="verdicts", **options)
        assert (done.returncode, done.stdout) == (2, ""), text
        assert len(done.stderr.splitlines()) == 1 and "webpbn" in done.stderr


def test_a_folder_stands_for_its_files(tmp_path):
    some = files.pictures(5, 7)
    (tmp_path / "b").mkdir()
    names = ["a2.non", "a10.non", "b/1.NIN", "b/license_plate.non", "c.xml"]
    texts = [files.non(some[0]), files.non(some[1]), files.nin(some[2]), files.non(some[3])]
    for name, text in zip(names, [*texts, files.puzzle_set(files.webpbn(some[4]))], strict=True):
        (tmp_path / name).write_text(text)
    for name in ("README", "LICENSE.txt", "notes.md", ".hidden", "b/_SUCCESS"):
        (tmp_path / name).write_text("No puzzle is here.\n")
    (tmp_path / "b/up").symlink_to("..")
    lines = program("convert", tmp_path, to="lines", only="puzzle").splitlines()
    assert lines == [it.puzzle for it in some]
    assert gridsieve.check_file(tmp_path, require="consistent").valid.tolist() == [True] * 5
    assert program("dedupe", stdin=some[2].puzzle, kind="nonogram", against=tmp_path) == ""


@pytest.mark.parametrize("to", ["json", "jsonl"])
@pytest.mark.parametrize(
    "kind",
    [
        "binario",
        "tango",
        "nurikabe",
        "hitori",
        "star-battle",
        "akari",
        "nonogram",
        "kakurasu",
        "tents",
    ],
)
def test_arrays_read_back(kind, to):
    options = {
        "kind": kind,
        "size": 6 if kind == "star-battle" else "6x8",
        "count": 20,
        "puzzles": True,
    }
    text = program("generate", to=to, layout="arrays", **options)
    assert as_lines(text, kind=kind) == program("generate", **options).splitlines()


@pytest.mark.parametrize(
    "kind, line, record",
    [
        (
            "nonogram",
            "2/0:1/1 11/00",
            {"rows": [[2], []], "columns": [[1], [1]], "solution": [[1, 1], [0, 0]]},
        ),
        (
            "tents",
            "T./..:1/?:0/1",
            {"grid": [[-2, -1], [-1, -1]], "rows": [1, -1], "columns": [0, 1]},
        ),
        (
            "star-battle",
            "AAB/A#B/CCC:2",
            {"regions": [[0, 0, 1], [0, -2, 1], [2, 2, 2]], "stars": 2},
        ),
        ("akari", "#1/#.", {"grid": [[-2, 1], [-2, -1]], "blank": -1}),
        (
            "binario",
            "11../..11/11../..11",
            {"grid": [[1, 1, -1, -1], [-1, -1, 1, 1]] * 2, "blank": -1},
        ),
    ],
)
def test_arrays_are_what_an_app_would_load(kind, line, record):
    text = program("convert", stdin=line + "\n", kind=kind, to="jsonl", layout="arrays")
    assert json.loads(text) == record
    assert as_lines(text * 50, kind=kind) == [line] * 50
    assert "--to json" in run("convert", stdin=line, kind=kind, to="csv", layout="arrays").stderr


def test_a_link_names_its_kind_under_a_condition():
    others = [
        {"set": "a", "url": f"https://puzz.link/p?{it}/2/1/1g"} for it in ("aqre", "nurikabe")
    ]
    records = others * 2000 + [{"set": "b", "url": AKARI}]
    for text in (jsonl(records), json.dumps(records, indent=1), pd.DataFrame(records).to_csv()):
        assert as_lines(text, where="set=b") == [".2./.#."]
    report = gridsieve.check_table(
        pd.DataFrame(records[-3:]), where={"set": "b"}, require="consistent"
    )
    assert report.valid.tolist() == [True]


def test_a_hitori_link_may_have_question_marks():
    assert as_lines("https://puzz.link/p?hitori/3/2/12%3@1\n") == ["12./3.1"]


@pytest.mark.parametrize(
    "large",
    [
        "https://puzz.link/p?akari/70/70/zz\n",
        "70x3:zzzzzzzzb\n",
        "/".join(["." * 70] * 3) + "\n",
        "3 70\n" + ("." * 70 + "\n") * 3,
        jsonl([{"grid": [[-1] * 3] * 70}]),
    ],
    ids=["link", "id", "line", "block", "array"],
)
def test_a_reference_that_is_too_large_cannot_leak(large, tmp_path):
    (tmp_path / "large").write_text(large)
    (tmp_path / "leak").write_text(AKARI)
    done = run("dedupe", stdin=".2./.#.\n.1./.#.\n", kind="akari", against=tmp_path)
    assert (done.returncode, done.stdout) == (0, ".1./.#.\n") and "skipped 1 record" in done.stderr


def test_references_that_only_look_too_large_end_the_run(tmp_path):
    (tmp_path / "joined").write_text("...\n" * 70)
    assert run("dedupe", stdin=AKARI, kind="akari", against=tmp_path / "joined").returncode == 2
