#!/usr/bin/env bash
# usage: wheel.sh PYTHON WHEEL
# Installs the wheel with nothing but NumPy, and uses its package and its command.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$1" -m venv "$folder"
"$folder/bin/pip" install --quiet "$2"
cd "$folder"

# Any other library would be missing on a fresh system.
outside=$(find . -path '*gridsieve*' -type f \( -name '_core*.so' -o -path '*.scripts/*' \) -exec ldd {} + |
  grep '=>' | grep -vE 'gridsieve\.libs|lib(c|m|gcc_s|stdc\+\+)\.so') || true
[[ -z $outside ]] || { echo "the wheel needs libraries that it lacks: $outside" >&2 && exit 1; }

bin/gridsieve generate --size 8 --count 50 --puzzles -o set.txt.zst
printf 'PAR1\025' >set.parquet
bin/python - <<'END'
import importlib.metadata, importlib.resources, subprocess
import gridsieve

assert gridsieve.check_file("set.txt.zst").valid.sum() == 50
assert gridsieve.check_batch(*gridsieve.generate(6, 9, puzzles=True)).valid.sum() == 9
version = importlib.metadata.version("gridsieve")
assert gridsieve.__version__ == version
assert subprocess.check_output(["bin/gridsieve", "--version"], text=True).split()[1] == version
for name in ("py.typed", "_core.pyi"):
    assert importlib.resources.files(gridsieve).joinpath(name).is_file(), name
try:
    gridsieve.check_file("set.parquet")
    raise AssertionError("it read Parquet without pyarrow")
except ImportError as error:
    assert "pip install pyarrow" in str(error)
END
echo "The wheel works."
