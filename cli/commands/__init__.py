"""One module a command, each with `add_arguments(parser)` and `run(args) -> int`."""


class CommandError(Exception):
    """Ends the command with this one line, and no traceback."""
