#!/usr/bin/env python
"""The `paizhuo` command, for a checkout."""

import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if not find_spec("msgspec"):
        sys.exit(
            "This Python lacks Paizhuo's libraries. `make run` installs them into .venv;"
            " after that, use: .venv/bin/python manage.py"
        )
    from cli.main import main

    sys.exit(main())
