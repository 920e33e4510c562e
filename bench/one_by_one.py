"""Proves the puzzles of a file one at a time, waiting for each verdict.

usage: one_by_one.py pipe|call BUILD_FOLDER FILE
"""

import subprocess
import sys


def through_a_pipe(build: str, puzzles: list[str]) -> bool:
    command = [f"{build}/gridsieve", "check", "-q", "--threads=1", "--report=verdicts"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as program:
        assert program.stdin and program.stdout
        for puzzle in puzzles:
            print(puzzle, file=program.stdin)
            if program.stdout.readline() != "valid\n":
                return False
    return True


def by_calls(build: str, puzzles: list[str]) -> bool:
    sys.path.insert(0, f"{build}/python")
    import gridsieve

    return all(gridsieve.check(puzzle) for puzzle in puzzles * 10)


if __name__ == "__main__":
    way, folder, path = sys.argv[1:]
    with open(path) as lines:
        firsts = [line.split()[0] for line in lines]
    if not (through_a_pipe if way == "pipe" else by_calls)(folder, firsts):
        sys.exit(2)
