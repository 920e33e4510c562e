"""`audit` counts what the other commands do, and its page is looked at in a browser."""

import collections
import html
import json
import os
import pickle
import re
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from support import BUILD, jsonl, lines_of, program, run, thinned_pairs

import gridsieve

SCRIPT = "<script>document.title='run'</script><img src=x>"


def faulty_set():
    pairs = thinned_pairs(4, 60, 0.4) + thinned_pairs(6, 150, 0.5) + thinned_pairs(14, 30, 0.6)
    records = [{"puzzle": puzzle, "solution": solution} for puzzle, solution in pairs]
    records += [{"puzzle": puzzle[::-1]} for puzzle, _ in pairs[::7]]
    records += [
        {"puzzle": grid} for grid in program("generate", size=6, count=60, faulty=0.5).split()
    ]
    records += [{"puzzle": pairs[0][0], "solution": SCRIPT}, {"puzzle": "0.0./0.0./..../...."}]
    return [{**record, "id": f"{SCRIPT}{place}"} for place, record in enumerate(records)]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "set.jsonl").write_text(jsonl(faulty_set()))
    (tmp_path / "train.txt").write_text(lines_of(thinned_pairs(6, 20, 0.5)))
    return tmp_path


@pytest.mark.parametrize("options", [{}, {"chunk_size": 700}, {"allow_repeats": True}])
def test_the_counts_are_those_of_the_facts(files, options):
    facts = {"report": "jsonl", "facts": ["difficulty", "key", "solution-key"], **options}
    records = [json.loads(line) for line in program("check", "set.jsonl", **facts).splitlines()]
    train = {
        json.loads(line)["key"] for line in program("check", "train.txt", **facts).splitlines()
    }
    done = run("audit", "set.jsonl", against="train.txt", report="summary", **options)
    summary = json.loads(done.stdout)
    assert done.returncode == 1
    for record, source in zip(records, faulty_set(), strict=True):
        record["ones"] = source["puzzle"].count("1")
    groups = {
        size: [r for r in records if f"{r['rows']}x{r['columns']}" == size]
        for size in summary["sizes"]
    }
    assert list(summary["by_size"]) == list(groups) == ["4x4", "6x6", "14x14"]
    for counts, group in [(summary, records), *zip(summary["by_size"].values(), groups.values())]:
        own = [record["key"] for record in group if record["key"] not in train]
        assert counts["records"] == len(group)
        assert counts["valid"] == sum(record["verdict"] == "valid" for record in group)
        for name, fact in (("reasons", "reason"), ("difficulties", "difficulty")):
            assert counts[name] == collections.Counter(r[fact] for r in group if fact in r)
        assert counts["leaks"] == len(group) - len(own)
        assert (counts["distinct"], counts["repeats"]) == (len(set(own)), len(own) - len(set(own)))
        assert counts["distinct_solutions"] == len(
            {r["solution_key"] for r in group if "solution_key" in r}
        )
        if counts is not summary:
            givens = [record["givens"] for record in group]
            assert counts["givens"] == {
                "min": min(givens),
                "mean": pytest.approx(np.mean(givens)),
                "max": max(givens),
            }
            assert counts["share_of_ones"] == pytest.approx(
                sum(r["ones"] for r in group) / sum(givens)
            )
    assert summary["leaks"] > 0 < summary["repeats"]
    checked = json.loads(
        program("check", "set.jsonl", report="summary", facts="difficulty", **options)
    )
    assert {**summary, "seconds": 0} == {**summary, **checked, "seconds": 0}


@pytest.mark.parametrize(
    ("kind", "flags"),
    [("tango", {"puzzles": True}), ("tango", {}), ("nurikabe", {"puzzles": True}), ("path", {})],
)
def test_every_kind_is_audited(kind, flags):
    text = program("generate", kind=kind, size=4, count=80, **flags)
    summary = json.loads(program("audit", stdin=text, kind=kind, report="summary"))
    for by, count in (("puzzle", "distinct"), ("solution", "distinct_solutions")):
        assert summary[count] == program("dedupe", stdin=text, kind=kind, by=by).count("\n")
    assert summary["require"] == ("complete" if kind == "path" else "unique")


def test_the_status_is_checks_and_1_for_a_repeat():
    grid = "0101/1010/0011/1100\n"
    statuses = [run("audit", stdin=text).returncode for text in (grid, grid * 2, grid + "01\n", "")]
    assert statuses == [0, 1, 2, 2]
    assert program("audit", stdin=grid).startswith("standard input: Fit to use.")


@pytest.mark.parametrize("layout", ["lines", "document", "two files"])
def test_the_commands_that_it_suggests_make_the_set_fit(files, layout):
    records = [{"q": r["puzzle"], "a": r["solution"]} for r in faulty_set() if "solution" in r]
    flags = ["my set", "--puzzle-field", "q", "--solution-field", "a", "--allow-repeats"]
    if layout == "document":
        flags += ["--records", "all"]
    if layout == "two files":
        (files / "answers").write_text(jsonl({"a": record.pop("a")} for record in records))
        flags += ["--solutions", "answers"]
    (files / "my set").write_text(
        json.dumps({"all": records}) if layout == "document" else jsonl(records)
    )
    commands = re.findall(r"^ +(gridsieve .*)", program("audit", *flags), re.M)
    assert [command.split()[1] for command in commands][1:] == ["dedupe", "split"]
    path = {"PATH": f"{BUILD}:{os.environ['PATH']}"}
    subprocess.run(" && ".join(commands), shell=True, check=True, env=path, capture_output=True)
    fields = [] if layout == "two files" else flags[1:5]
    done = run("audit", "test.jsonl", *fields, "--allow-repeats", against="train.jsonl")
    assert done.returncode == 0, done.stdout


def in_browser(page, width, folder):
    """What a script beside the page measures of it."""
    (folder / "outer.html").write_text(
        f'<iframe style="width:{width}px;height:740px;border:0"'
        f' srcdoc="{html.escape(page)}"></iframe>'
        """<pre></pre><script>onload = () => {
        const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
        const broken = [], texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
        for (let node; node = texts.nextNode();) {
          for (const flag of node.data.matchAll(/(?<= |^)--[a-z-]+/g)) {
            const range = page.createRange();
            range.setStart(node, flag.index), range.setEnd(node, flag.index + flag[0].length);
            if (range.getClientRects().length > 1) broken.push(flag[0]);
          }
        }
        const right = each => each.getBoundingClientRect().right;
        document.querySelector("pre").textContent = JSON.stringify({
          width: page.documentElement.scrollWidth, title: page.title, text: page.body.innerText,
          foreign: all("script, img, link, iframe, [src], [href]").length,
          broken, cut_off: all("svg text").filter(t => right(t) > right(t.closest("svg"))).length,
          pictures: all("svg").length,
          bars: all(".bar i, .columns i").filter(bar => bar.offsetHeight * bar.offsetWidth).length,
          first_screen: all("header p, h1, b")
            .filter(each => each.getBoundingClientRect().top < 740)
            .map(each => each.innerText).join("|")})}</script>"""
    )
    flags = ["--headless", "--no-first-run"] + ["--no-sandbox"] * (os.geteuid() == 0)
    for feature in ("gpu", "quic", "background-networking", "component-update", "sync"):
        flags.append(f"--disable-{feature}")
    command = [
        shutil.which("chromium") or "chromium",
        *flags,
        f"--user-data-dir={folder / 'profile'}",
        "--dump-dom",
        (folder / "outer.html").as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    return json.loads(html.unescape(re.findall(r"<pre>(\{.*?\})</pre>", dom, re.S)[-1]))


@pytest.mark.parametrize("width", [375, 1280])
def test_the_page_in_a_browser(files, width):
    shutil.copy("set.jsonl", "<img src=x>.jsonl")
    page = program("audit", "<img src=x>.jsonl", against="train.txt", id_field="id", report="html")
    seen = in_browser(page, width, files)
    assert seen["width"] <= width
    assert (seen["foreign"], seen["title"]) == (0, "Audit of <img src=x>.jsonl")
    assert "<script>document.title=" in seen["text"]
    assert seen["pictures"] > 10 < seen["bars"]
    for words in ("Not fit to use yet", "have several solutions", "gridsieve repair"):
        assert words in seen["first_screen"]
    assert "leaked" in seen["text"]
    assert "3 times: first" in seen["text"]


@pytest.mark.parametrize("width", [340, 375, 410])
@pytest.mark.parametrize("kind", ["queens", "nonogram"])
def test_no_flag_is_broken_and_no_legend_is_cut_off(kind, width, tmp_path):
    small = {"queens": "A 0\nAB/AB\n", "nonogram": "1:1 0\n1/1:1/1\n"}[kind]
    made = program("generate", kind=kind, size=9, count=9, faulty=0.5) + small
    options = {"kind": kind, "max_steps": 1_000_000, "id_field": "label", "report": "html"}
    seen = in_browser(program("audit", stdin=made, **options), width, tmp_path)
    assert "--max-steps" in seen["text"]
    assert seen["pictures"] > 2
    assert (seen["broken"], seen["cut_off"]) == ([], 0)
    assert seen["width"] <= width


def test_the_page_stays_small_whatever_the_records_are():
    sizes = [f"{rows}x{columns}" for rows in range(4, 65, 10) for columns in range(4, 65, 10)]
    text = "".join(
        program("generate", size=size, count=12, faulty=0.5, allow_repeats=True)
        for size in sizes[::-1]
    )
    grids = text.split()
    text += (
        "".join(f"{g[:-70]}{re.sub('[01]', '.', g[-70:])} {'<' * 5000}\n" for g in grids[:60]) * 2
    )
    page = program("audit", stdin=text, report="html")
    assert "<pre" in page
    assert "25 rarer sizes" in page
    assert len(page.encode()) < 2_000_000


def test_dedupe_all_names_every_record_of_every_group(files):
    keys = collections.defaultdict(list)
    for line in program("check", "set.jsonl", report="jsonl", facts="key").splitlines():
        keys[json.loads(line)["key"]].append(json.loads(line)["line"])
    said = run("dedupe", "set.jsonl", all=True, chunk_size=900).stderr
    named = [[int(n) for n in re.findall(r"jsonl:(\d+)", line)] for line in said.splitlines()[1:]]
    assert sorted(named) == sorted(lines for lines in keys.values() if len(lines) > 1)
    assert len(named) > 20


def ids(text):
    return [json.loads(line)["id"] for line in text.splitlines()]


@pytest.mark.filterwarnings("ignore:.*filled in some records")
def test_the_calls_take_a_path_a_table_or_a_batch(files):
    records = faulty_set()
    frame = pd.DataFrame(records)
    frame.to_parquet("set.parquet")
    kept = ids(program("dedupe", "set.jsonl", against="train.txt"))
    run("split", "set.jsonl", "--into", "0=3", "--into", "1=1", "--into", "2=1", seed=4)
    summary = json.loads(program("audit", "set.jsonl", against="train.txt", report="summary"))
    train = [line.split()[0] for line in (files / "train.txt").read_text().splitlines()]
    for source, against in (
        ("set.jsonl", files / "train.txt"),
        (files / "set.parquet", train),
        (frame, train),
        (records, "train.txt"),
    ):
        assert list(frame.id[gridsieve.dedupe(source, against)]) == kept
        parts = gridsieve.split(source, [3, 1, 1], seed=4)
        found = gridsieve.audit(source, against)
        assert [list(frame.id[parts == n]) for n in range(3)] == [
            ids((files / str(n)).read_text()) for n in range(3)
        ]
        assert found.summary["by_size"] == summary["by_size"]
        assert not found
        assert "<h1>Not fit to use yet</h1>" in pickle.loads(pickle.dumps(found))._repr_html_()
    assert gridsieve.audit(gridsieve.generate(10, 50)).fit


def test_the_masks_have_an_item_for_every_row():
    rows = [
        {"puzzle": p, "set": s}
        for p, s in (("0101/1010/0011/1100", 1), ("01", 1), ("0.../..../..../....", 2))
    ]
    with pytest.warns(gridsieve.InputWarning, match="source:2"):
        assert gridsieve.dedupe(rows, where={"set": 1}).tolist() == [True, False, False]
        assert gridsieve.split(rows, [1e9, 1], where={"set": 1}).tolist() == [0, -1, -1]
    with pytest.raises(ValueError, match="two or more"):
        gridsieve.split(rows, [1, 0])
