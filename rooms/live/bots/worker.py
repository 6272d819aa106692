"""A thinking process: pickled questions on standard input, answers on standard output."""

import importlib
import os
import pickle
import pkgutil
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Literal

import game
from game.catalog import GAMES
from game.interface import Sight

Question = tuple[Literal["choose", "hints"], Sight, int]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    questions: SimpleQueue[Question] = SimpleQueue()
    threading.Thread(target=_read, args=[questions], daemon=True).start()
    # Games import their bots late. At low priority, on a busy machine, that takes many seconds.
    for module in pkgutil.walk_packages(game.__path__, "game."):
        importlib.import_module(module.name)
    if sys.platform != "win32":
        os.nice(10)
    while True:
        method, sight, seed = questions.get()
        try:
            answer = (True, getattr(GAMES[sight.game], method)(sight, seed))
        except Exception as error:
            # Not the error's own text, which may quote the hand.
            frames = "".join(traceback.format_tb(error.__traceback__))
            answer = (False, f"Traceback (most recent call last):\n{frames}{type(error).__name__}")
        try:
            answers.write(pickle.dumps(answer))
            answers.flush()
        except OSError:
            os._exit(0)


def _read(questions: SimpleQueue[Question]) -> None:
    """The pipe closes however the server ends, and then so do we, even in mid-thought."""
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
