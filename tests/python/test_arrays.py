"""Arrays of any number type, byte order and strides."""

import ctypes
import decimal
import mmap

import numpy as np
import pytest
from support import program, verdicts

import gridsieve

pytestmark = pytest.mark.filterwarnings("ignore::gridsieve.InputWarning")

ISAS = program("info").split("available:")[1].split()
TYPES = ["?", "i1", "u1", "longdouble", "c8", "O"] + [
    order + name for order in "<>" for name in "i2 i4 i8 u2 u4 u8 f2 f4 f8".split()
]
GRIDS = gridsieve.generate((6, 10), 300, faulty=0.5)
EXPECTED = program(
    "check", stdin=program("generate", size="6x10", count=300, faulty=0.5), report="verdicts"
).splitlines()


def unaligned(array):
    room = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    room[...] = array
    return room


LAYOUTS = {
    "packed": lambda array: array,
    "fortran": np.asfortranarray,
    "reversed": lambda array: array[::-1, ::-1, ::-1].copy()[::-1, ::-1, ::-1],
    "every second": lambda array: np.repeat(array, 2, axis=2)[:, :, ::2],
    "cut out": lambda array: np.pad(array, 1, "edge")[1:-1, 1:-1, 1:-1],
    "unaligned": lambda array: array if array.dtype == object else unaligned(array),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", TYPES)
def test_types_and_strides(dtype, layout):
    array = LAYOUTS[layout](GRIDS.astype(dtype))
    for isa in ISAS:
        assert verdicts(gridsieve.check_batch(array, isa=isa, chunk_size=4000)) == EXPECTED
    assert verdicts(map(gridsieve.check, array[:20])) == EXPECTED[:20]


@pytest.mark.parametrize(
    "dtype, value",
    [("i1", 2), ("i1", -2), ("i1", 48), ("u1", 255), ("c16", 1j), ("O", 2**64), ("O", "7")]
    + [("O", decimal.Decimal("1.00000000000000000001")), ("longdouble", np.longdouble(2) ** -2000)]
    + [(order + name, 256) for order in "<>" for name in "i2 i4 i8 u2 f2 f4 f8".split()]
    + [(name, np.iinfo(name).max) for name in ("u2", "u4", "u8")]
    + [("i8", 2**32), ("i8", 2**32 + 1), ("i2", 255), ("f8", 1e-320), ("f8", 1 + 2**-52)]
    + [(name, value) for name in ("f2", ">f4", "f8") for value in (0.5, np.inf, -np.inf, 2)],
)
def test_other_values_are_malformed(dtype, value):
    array = GRIDS.astype(dtype)
    spoilt = [0, 77, 299]
    array[spoilt, [0, 3, 5], [0, 8, 9]] = value
    expected = ["malformed" if at in spoilt else each for at, each in enumerate(EXPECTED)]
    for isa in ISAS:
        assert verdicts(gridsieve.check_batch(array, isa=isa)) == expected
    assert verdicts(gridsieve.check_batch(array.tolist())) == expected
    assert not gridsieve.score_batch(np.full(array.shape, -1), array).valid[spoilt].any()
    with pytest.raises(ValueError, match="is not a cell"):
        gridsieve.check(array[77])


@pytest.mark.parametrize("dtype", ["f2", "f4", ">f8"])
def test_blanks_in_floats(dtype):
    puzzles, solutions = gridsieve.generate(8, 50, puzzles=True)
    for blank in (np.nan, -np.nan, -1):
        array = np.where(puzzles < 0, blank, np.where(puzzles == 0, -0.0, 1)).astype(dtype)
        report = gridsieve.check_batch(array, solutions.astype(bool))
        assert report.valid.all()
        assert report.to_arrow()["givens"].to_pylist() == (puzzles >= 0).sum((1, 2)).tolist()


def test_it_reads_nothing_past_the_end():
    memory = mmap.mmap(-1, 9 * mmap.PAGESIZE)
    end = 8 * mmap.PAGESIZE
    array = np.frombuffer(memory, np.int8, GRIDS.size, end - GRIDS.size).reshape(GRIDS.shape)
    array[...] = GRIDS
    guard = ctypes.c_void_p(array.ctypes.data + GRIDS.size)
    assert ctypes.CDLL(None).mprotect(guard, mmap.PAGESIZE, 0) == 0
    for chunk_size in (100, 1000, 100_000):
        assert verdicts(gridsieve.check_batch(array, chunk_size=chunk_size)) == EXPECTED


def test_a_report_keeps_its_messages_when_the_array_is_reused():
    array = GRIDS.copy()
    report = gridsieve.check_batch(array)
    array[...] = 0
    assert list(report) == [gridsieve.check(grid) for grid in GRIDS]


def test_a_generator_may_fill_one_array_again():
    def refilled():
        one = GRIDS[0].copy()
        for one[...] in GRIDS:
            yield one

    assert verdicts(gridsieve.check_batch(refilled())) == EXPECTED


def test_flat_grids_and_odd_shapes():
    assert verdicts(gridsieve.check_batch(GRIDS.reshape(300, 60), size=(6, 10))) == EXPECTED
    assert gridsieve.check_batch(gridsieve.generate(6, 9).reshape(9, 36)).valid.all()
    assert gridsieve.check_batch(np.broadcast_to(gridsieve.generate(6), (9, 6, 6))).valid.all()
    for empty in ([], np.array([]), GRIDS[:0]):
        assert gridsieve.check_batch(empty).to_arrow().num_rows == 0
    for shape in ((2, 0, 0), (2, 4, 0), (2, 66, 66), (2, 5, 5), (2, 7)):
        assert verdicts(gridsieve.check_batch(np.zeros(shape))) == ["malformed"] * 2
    for shape in ((), (16,), (2, 1, 4, 4)):
        with pytest.raises(ValueError, match="Reshape"):
            gridsieve.check_batch(np.zeros(shape))
    with pytest.raises(ValueError, match="one grid"):
        gridsieve.check(GRIDS)


def test_symbols_apply_to_numbers():
    for dtype in ("u1", "f4"):
        assert verdicts(gridsieve.check_batch((GRIDS + 1).astype(dtype), symbols="12")) == EXPECTED


def test_nurikabe_with_minus_one_for_black_is_refused():
    assert gridsieve.check([[2, 0], [-2, -2]], kind="nurikabe")
    with pytest.raises(ValueError, match="write -2"):
        gridsieve.check([[3, 0], [-1, -1]], kind="nurikabe")
