"""Static files, compressed and served from memory.

Pages link to /static/VERSION/..., where VERSION is a hash of all the files. A module's relative
imports inherit it, so browsers may keep every file for good, and an upgrade still changes them all.
A script or style sheet that `make bundles` has bundled is linked to as its bundle.
"""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage

from rooms.gateway.asgi import Application, Receive, Scope, Send, header, respond

# Not Python's mimetypes: on Windows it reads the registry, which often calls .js plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webm": "video/webm",
}
VERSION_DIGITS = 10
VERSIONED_PATH = re.compile(f"(?:([0-9a-f]{{{VERSION_DIGITS}}})/)?(.*)", re.DOTALL)
BYTE_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")
KEEP_FOR_GOOD = "public, max-age=31536000, immutable"
BUNDLES = "bundles/"


@dataclass
class Asset:
    content_type: str
    content: bytes

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True)
class Assets:
    version: str
    by_name: dict[str, Asset]

    @cached_property
    def bundle_by_source(self) -> dict[str, str]:
        index = self.by_name.get(f"{BUNDLES}index.json")
        return json.loads(index.content) if index else {}


@cache
def assets() -> Assets:
    paths = {
        Path(name).as_posix(): Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([".*"])
    }
    by_name = {
        name: Asset(content_type_of(name), path.read_bytes())
        for name, path in sorted(paths.items())
    }
    digest = hashlib.sha256()
    for name, asset in by_name.items():
        digest.update(name.encode() + hashlib.sha256(asset.content).digest())
    return Assets(digest.hexdigest()[:VERSION_DIGITS], by_name)


def content_type_of(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class VersionedStorage(StaticFilesStorage):
    """Makes `{% static %}` give the versioned address."""

    def url(self, name: str | None) -> str:
        served = assets().bundle_by_source.get(name or "", name)
        return super().url(f"{assets().version}/{served}")


def serve_assets(application: Application) -> Application:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path: str = scope["path"]
        if path.startswith(settings.STATIC_URL) and scope["method"] in ("GET", "HEAD"):
            found = VERSIONED_PATH.fullmatch(path.removeprefix(settings.STATIC_URL))
            if found and found[1] not in (None, assets().version) and found[2].startswith(BUNDLES):
                # The page is from before an upgrade, and parts of two builds do not fit together.
                return await respond(send, 410, {"cache-control": "no-store"})
            if found and (asset := assets().by_name.get(found[2])):
                status, headers, body = answer(
                    scope, asset, is_current=found[1] == assets().version
                )
                return await respond(
                    send, status, headers, b"" if scope["method"] == "HEAD" else body
                )
        return await application(scope, receive, send)

    return serve


def answer(scope: Scope, asset: Asset, *, is_current: bool) -> tuple[int, dict[str, str], bytes]:
    tag = f'W/"{assets().version}"'
    headers = {
        "cache-control": KEEP_FOR_GOOD if is_current else "no-cache",
        "etag": tag,
        "vary": "accept-encoding",
    }
    if tag in header(scope, b"if-none-match"):
        return 304, headers, b""
    status, body = 200, asset.content
    # Safari plays a video only from a server that gives it in ranges.
    if part := requested_range(header(scope, b"range"), len(body)):
        headers["content-range"] = f"bytes {part.start}-{part.stop - 1}/{len(body)}"
        status, body = 206, body[part.start : part.stop]
    elif "gzip" in header(scope, b"accept-encoding") and len(asset.compressed) < len(body):
        headers["content-encoding"] = "gzip"
        body = asset.compressed
    headers["content-type"] = asset.content_type
    headers["content-length"] = str(len(body))
    headers["x-content-type-options"] = "nosniff"
    return status, headers, body


def requested_range(value: str, size: int) -> range | None:
    found = BYTE_RANGE.fullmatch(value)
    return range(int(found[1]), min(int(found[2] or size) + 1, size)) if found else None
