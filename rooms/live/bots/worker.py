"""A process in which bots think: pickled questions on standard input, answers on its output."""

import importlib
import os
import pickle
import pkgutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import BinaryIO

import game

Question = tuple[Callable[..., object], tuple[object, ...]]  # a function, and its arguments


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C stops the server, which ends this too
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    pipe = _take_standard_input()
    # Games import their bots on first use. Do that before lowering the priority, after which it
    # would take many seconds on a busy machine.
    for module in pkgutil.walk_packages(game.__path__, "game."):
        importlib.import_module(module.name)
    questions: SimpleQueue[Question] = SimpleQueue()
    threading.Thread(target=_read, args=[pipe, questions], daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)
    while True:
        function, arguments = questions.get()
        try:
            answer = (True, function(*arguments))
        except Exception as error:
            # Not the error's own text, which may quote the hand.
            frames = "".join(traceback.format_tb(error.__traceback__))
            answer = (False, f"Traceback (most recent call last):\n{frames}{type(error).__name__}")
        try:
            answers.write(pickle.dumps(answer))
            answers.flush()
        except OSError:
            os._exit(0)


def _take_standard_input() -> BinaryIO:
    """Gives the pipe under a new descriptor, and leaves the null device in its place.

    On Windows, any call on a pipe waits while another thread is reading it. Libraries such as
    NumPy's look at standard input as they load, so importing one would wait for ever.
    """
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    return pipe


def _read(pipe: BinaryIO, questions: SimpleQueue[Question]) -> None:
    """The pipe closes however the server ends. This process then exits, even while a bot thinks."""
    try:
        while True:
            questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
