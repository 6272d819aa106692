"""Runs a program only for as long as standard input stays open: `python -m THIS PROGRAM ARGS...`.

That input is a pipe from the server, which closes however the server ends, even by `kill -9`.
Systems have no common way to tie a child's life to its parent's, and macOS has none.
"""

import os
import signal
import subprocess
import sys
import threading


def main() -> int:
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"Cannot start {sys.argv[1]}: {error.strerror}")
        return 1

    def end(*_: object) -> None:
        if sys.platform == "win32":
            child.kill()
        else:
            # The server gave us a group of our own, which also holds what a wrapper script starts.
            os.killpg(os.getpid(), signal.SIGKILL)

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        end()

    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=end_with_input, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
