"""Reads what the server puts into a page for its scripts."""

import json
import re


def page_data(response, name="page"):
    return json.loads(re.search(f'<script id="{name}"[^>]*>(.*?)</script>', response.text, re.S)[1])


def linked_files(response):
    return re.findall(
        r'(?:src|href)="(/(?:static/|catalog\.js)[^"]*)"', response.text.replace("&amp;", "&")
    )
