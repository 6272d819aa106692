"""Keeps one-use links out of the log."""

import logging
import re

LINK_TOKEN = re.compile(r"(/(?:transfer|reopen|follow)/)[^\s/]+")


class LinkHidingFormatter(logging.Formatter):
    """Django and Daphne log the path of a request that fails, and a link's path opens a seat."""

    def format(self, record: logging.LogRecord) -> str:
        return LINK_TOKEN.sub(r"\1[hidden]", super().format(record))
