"""Draws a QR code with whatever the terminal has."""

import segno
from rich.console import Console
from rich.text import Text

BORDER_MODULES = 2
# Indexed by (upper is dark, lower is dark). The blocks are the light parts, so that the code is
# the right way round on a dark terminal even with no colour.
HALF_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def print_qr(url: str) -> None:
    console = Console(soft_wrap=True)
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=BORDER_MODULES)]
    # The old Windows console draws blocks at double width in a Chinese font.
    if console.encoding.startswith("utf") and not console.legacy_windows:
        lines = in_half_blocks(rows)
    else:
        lines = in_letters(rows)
    for line in lines:
        console.print(line)


def in_half_blocks(rows: list[list[int]]) -> list[Text]:
    rows = [*rows, [0] * len(rows)]  # a code has an odd number of rows
    return [
        Text("".join(HALF_BLOCKS[pair] for pair in zip(*two, strict=True)), "#ffffff on #000000")
        for two in zip(rows[::2], rows[1::2], strict=True)
    ]


def in_letters(rows: list[list[int]]) -> list[Text]:
    light, dark = ("##", "#ffffff on #ffffff"), ("  ", "on #000000")
    return [Text.assemble(*(dark if module else light for module in row)) for row in rows]
