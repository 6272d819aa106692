"""Says in the log when Daphne or Twisted is not built as this package expects."""

import logging
from functools import cache

logger = logging.getLogger(__name__)


def has(thing: object, *names: str, needed_for: str) -> bool:
    """Whether `thing` has all these attributes."""
    missing = [name for name in names if not hasattr(thing, name)]
    if missing:
        _warn_once(", ".join(missing), needed_for)
    return not missing


@cache
def _warn_once(missing: str, needed_for: str) -> None:
    logger.warning(
        "This version of Daphne or Twisted lacks %s, so Paizhuo cannot %s."
        " Install the versions in requirements.txt.",
        missing,
        needed_for,
    )
