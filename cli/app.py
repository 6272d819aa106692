"""The program that `make app` builds, for a host who only double-clicks.

With no arguments it is `paizhuo serve --open`. A backup that is dropped on it is restored. With any
other arguments it is the `paizhuo` command.
"""

import os
import runpy
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

from cli import main as command_line
from cli.commands import CommandError
from cli.failure_page import explain, show_in_browser
from cli.terminal.language import translator
from game.spelling import plain_word
from game.text import N_

REPLACE = N_("Replace all rooms and scores on this computer with those in %(file)s? Type yes: ")


def main() -> int:
    arguments = sys.argv[1:]
    if arguments[:1] == ["-m"]:
        # The server starts its helpers as `python -m MODULE`, and here this program is Python.
        del sys.argv[1:3]
        runpy.run_module(arguments[1], run_name="__main__")
        return 0
    use_the_systems_browser()
    dropped = len(arguments) == 1 and Path(arguments[0]).is_file()
    if arguments and not dropped:
        return command_line.main(arguments)
    command_line.prepare_output()
    try:
        if dropped and agrees_to_restore(arguments[0]):
            command_line.dispatch("restore", ["--force", "--", arguments[0]])
        return command_line.dispatch("serve", ["--open"])
    except KeyboardInterrupt:
        return command_line.INTERRUPTED
    except CommandError as error:
        keep_on_screen(error)
        return command_line.FAILED


def agrees_to_restore(file: str) -> bool:
    answer = ask(translator(None)(REPLACE) % {"file": Path(file).name})
    return plain_word(answer) in ("y", "yes", "是")


def keep_on_screen(error: CommandError) -> None:
    """A double-click's window closes as the program ends, and on Linux there may be none."""
    _ = translator(None)
    print(*explain(error, _), sep="\n", file=sys.stderr, flush=True)
    show_in_browser(error)
    if sys.stdin.isatty():
        ask(_(N_("Press Enter to close this window.")))


def ask(question: str) -> str:
    with suppress(EOFError):
        return input(question)
    return ""


def use_the_systems_browser() -> None:
    """On Linux the packager puts our libraries first, and a browser may not start with them."""
    if sys.platform == "linux" and "BROWSER" not in os.environ:
        libraries = f"LD_LIBRARY_PATH={os.environ.get('LD_LIBRARY_PATH_ORIG', '')}"
        opener = webbrowser.GenericBrowser(["env", libraries, "xdg-open", "%s"])
        webbrowser.register("system", None, opener, preferred=True)


if __name__ == "__main__":
    sys.exit(main())
