"""Replacing a file so that a power cut leaves either all of the old one or all of the new."""

import errno
import os
import sys
from pathlib import Path

# What a file system answers when it has no such operation, as some network drives do.
UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.ENOTTY)


def replace_durably(draft: Path, destination: Path) -> None:
    """Moves `draft` over `destination`, and returns once both its bytes and its name are stored."""
    _flush(draft, os.O_RDWR)
    draft.replace(destination)
    if sys.platform != "win32":  # Windows cannot open a folder
        _flush(destination.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # On macOS, fsync leaves the data in the drive's own cache.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise
    finally:
        os.close(descriptor)
