"""The key of each puzzle of a marking kind on standard input, as docs/reference.md defines it."""

import sys

import xxhash


def parts_of(text, kind):
    """Its cells, the clues of its rows and of its columns, and its stars."""
    pieces = text.split(":")
    cells = None
    if kind not in ("nonogram", "kakurasu"):
        grid = pieces.pop(0)
        cells = [row.split(",") if "," in grid else list(row) for row in grid.split("/") if row]
    if kind == "star-battle":
        return cells, [], [[int(pieces[0]) if pieces else 1]]
    none = "0" if kind == "nonogram" else "?"
    lines = [
        [[int(n) for n in line.split(",") if n != none] for line in each.split("/")]
        for each in pieces
    ]
    return cells or [["."] * len(lines[1]) for _ in lines[0]], lines, None


def images(cells, lines, kind):
    for _ in range(4):
        cells, lines = [list(column) for column in zip(*cells)], lines[::-1]
        yield cells, lines
        if kind != "kakurasu":
            cells = cells[::-1]
            lines = lines and [lines[0][::-1], [column[::-1] for column in lines[1]]]
            yield cells, lines


def numbers_of(cells, parts, kind):
    clues = [cell for row in cells for cell in row if cell != "."]
    names = list(dict.fromkeys(clue for clue in clues if clue not in "#T"))
    numbers = [
        65535 if clue in "#T" else int(clue) if kind == "akari" else 1 + names.index(clue)
        for clue in clues
    ]
    for part in parts:
        numbers.append(sum(map(len, part)))
        for line, own in enumerate(part):
            for place, number in enumerate(own):
                numbers += [64 * line + place, number]
    return numbers


def form(text, kind):
    cells, lines, stars = parts_of(text, kind)
    marks, numbers = min(
        (
            [[c != "." for c in row] for row in grid],
            numbers_of(grid, [stars] if stars else clues, kind),
        )
        for grid, clues in images(cells, lines, kind)
        if len(grid) <= len(grid[0])
    )
    width = len(marks[0])
    length = 2 if width <= 16 else 4 if width <= 32 else 8
    data = (
        bytes([len(marks) - 1 + 192, width - 1 + 64])
        + kind.encode()
        + bytes(1 + length * len(marks))
    )
    for row in marks:
        data += sum(bit << c for c, bit in enumerate(row)).to_bytes(length, "little")
    return data + b"".join(number.to_bytes(2, "little") for number in numbers)


for record in sys.stdin:
    print(xxhash.xxh3_128_hexdigest(form(record.split()[0], sys.argv[1])))
