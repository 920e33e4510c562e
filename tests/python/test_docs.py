"""Runs the `python` and `pycon` blocks of the docs. A page's blocks share their names."""

import doctest
import re
import shutil
import subprocess
import sys

import pytest
from support import SOURCE


@pytest.mark.parametrize("page", ["README.md", "docs/guide.md", "docs/python.md"])
def test_sessions_print_what_they_say(page, tmp_path, monkeypatch):
    shutil.copytree(SOURCE / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```(python|pycon)\n(.*?)^```", (SOURCE / page).read_text(), re.M | re.S)
    assert blocks
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in blocks:
        if language == "python":
            exec(code, names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page, None, 0)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs


def test_the_script_for_a_cluster(tmp_path):
    page = (SOURCE / "docs/clusters.md").read_text()
    script, output = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.S).groups()
    (tmp_path / "audit.py").write_text(script)
    assert subprocess.check_output([sys.executable, "audit.py"], cwd=tmp_path, text=True) == output
