"""Options that the commands of a server's operator share."""

import argparse
from collections.abc import Callable


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        metavar="DIR",
        help="the folder of the database and the secret key (default: PAIZHUO_DATA, or your own)",
    )


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and lowest <= float(digits) <= highest:
            return int(digits)
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a whole number from {lowest} to {highest}"
        )

    return read
