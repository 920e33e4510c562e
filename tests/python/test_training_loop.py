"""Threads, processes, pickles and signals."""

import multiprocessing
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import SOURCE

import gridsieve

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def work(seed):
    puzzles, solutions = gridsieve.generate(8, 40, puzzles=True, seed=seed % 4, threads=3)
    solutions[seed % 4] = solutions[9]
    answers = [f"<answer>{each.tolist()}</answer>" for each in solutions]
    return (
        gridsieve.check_batch(puzzles, solutions, threads=3, chunk_size=300, facts=["key"]),
        list(map(gridsieve.score, puzzles, answers)),
        gridsieve.count_solutions(np.full((6, 6), -1), 500),
    )


def test_hundreds_of_threads():
    expected = [work(seed) for seed in range(4)]
    with ThreadPoolExecutor(300) as pool:
        assert list(pool.map(work, range(600))) == expected * 150


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_that_start_while_threads_work(method):
    expected = [work(seed) for seed in range(4)]
    done = threading.Event()

    def keep_busy():
        while not done.is_set():
            work(0)

    busy = threading.Thread(target=keep_busy)
    busy.start()
    try:
        with multiprocessing.get_context(method).Pool(2, maxtasksperchild=1) as pool:
            count = 40 if method == "fork" else 4
            found = pool.map_async(work, range(count), chunksize=1).get(timeout=200)
    finally:
        done.set()
    assert found == expected * (count // 4)


def test_results_pickle():
    path = SOURCE / "data/faulty.txt"
    report = gridsieve.check_file(path, facts=["difficulty", "key", "solution_key"])
    copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(report))))
    assert copy == report and copy.summary == report.summary
    assert copy.to_arrow() == report.to_arrow() and copy.valid.tolist() == report.valid.tolist()
    for result in (report[0], gridsieve.draw("0101/1010/0011/1100")):
        assert pickle.loads(pickle.dumps(result)) == result
    record = next(gridsieve.read(path))
    assert pickle.loads(pickle.dumps(record)).puzzle.tolist() == record.puzzle.tolist()
    assert isinstance(
        pickle.loads(pickle.dumps(gridsieve.UndecidedError())), gridsieve.UndecidedError
    )


PRELUDE = """
import itertools, os, signal, threading, time, numpy, gridsieve
empty = numpy.full((20, 20), -1)
hostile = numpy.full((64, 64), -1)
hostile[0, 0] = 4000
endless = dict(kind="nurikabe", require="unique", max_steps=10**15)
"""
ENDLESS_CALLS = [
    "gridsieve.count_solutions(empty)",
    "gridsieve.check(hostile, **endless)",
    "gridsieve.check_batch([hostile] * 9, threads=3, **endless)",
    "gridsieve.check_batch(itertools.repeat('0101/1010/0011/1100'))",
    "gridsieve.generate(64, 10**4, difficulty='lookahead')",
    "gridsieve.generate(64, 10**4, kind='nurikabe', puzzles=True)",
    "gridsieve.check_file(f'/dev/fd/{os.pipe()[0]}')",
    "next(gridsieve.read(f'/dev/fd/{os.pipe()[0]}'))",
    "os.mkfifo('no-writer'); gridsieve.check_file('no-writer')",
]


def run(script):
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.run(command, capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_ctrl_c_ends_a_call_that_lets_other_threads_run(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The timer's thread can send the signal only if the call has released the GIL.
    done = run(f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(gridsieve.count_solutions(empty[:4, :4]), gridsieve.check_batch([empty], threads=2)[0])
""")
    assert (done.stdout, done.stderr) == ("72 invalid many-solutions\n", "")


@pytest.mark.parametrize(
    "call", [*ENDLESS_CALLS[:4], "[gridsieve.solve(empty) for _ in itertools.count()]"]
)
def test_python_exits_while_a_daemon_thread_works(call):
    done = run(f"threading.Thread(target=lambda: {call}, daemon=True).start(); time.sleep(0.3)")
    assert (done.returncode, done.stderr) == (0, "")


def test_an_unfinished_read_survives_a_fork_and_the_exit():
    done = run(f"""
records = gridsieve.read({str(SOURCE / "data/valid.txt")!r}, chunk_size=100)
next(records)
if os.fork() == 0:
    try:
        list(records)
    except RuntimeError as error:
        print(error)
else:
    os.wait()
""")
    assert done.returncode == 0 and "Open it again" in done.stdout


def test_it_installs_no_signal_handler_and_prints_nothing():
    done = run(f"""
def handled():
    return [line for line in open("/proc/self/status") if line.startswith(("SigCgt", "SigIgn"))]
gridsieve.check_file({str(SOURCE / "data/faulty.txt")!r})
gridsieve.check_batch(*gridsieve.generate(8, 999, puzzles=True))
print(*handled())
""")
    plain = "import threading; threading.Thread().start(); print(open('/proc/self/status').read())"
    status = subprocess.check_output([sys.executable, "-c", plain], text=True)
    assert done.stderr == "" and len(done.stdout.split()) == 4
    assert all(line.strip() in status for line in done.stdout.splitlines())
