#!/usr/bin/env python
"""The `paizhuo` command, for a checkout."""

import sys

from config.cli import main

if __name__ == "__main__":
    sys.exit(main())
