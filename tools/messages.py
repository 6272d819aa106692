"""Keeps the Chinese catalogues in step with the source: `make messages`.

The compiled catalogues are committed, because hosts have no gettext tools.
"""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "rooms/locale/zh_Hans/LC_MESSAGES"
SOURCES = {
    "django": ("game/**/*.py", "rooms/**/*.py", "cli/**/*.py", "templates/**/*.html"),
    "djangojs": ("static/js/**/*.js",),
}
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same texts compile to the same bytes
HEADER = (
    'msgid ""\nmsgstr ""\n"Language: zh_Hans\\n"\n'
    '"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
)


def texts_in(path):
    """The (context, text) of each marked text; a plural's text is a pair."""
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        # What is left of a template is only roughly Python, so its indentation must go.
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    language = "javascript" if path.suffix == ".js" else "python"
    options = {"jsx": False, "parse_template_string": True}
    for _, text, _, context in extract(
        language, io.BytesIO(source.encode()), KEYWORDS, options=options
    ):
        yield context, text


def marked_texts(domain):
    """Each marked text, with the first file that uses it."""
    found = {}
    for pattern in SOURCES[domain]:
        for path in sorted(ROOT.glob(pattern)):
            for key in texts_in(path):
                found.setdefault(key, path.relative_to(ROOT).as_posix())
    return found


def read_catalog(domain):
    with (FOLDER / f"{domain}.po").open("rb") as file:
        return read_po(file)


def translation(catalog, context, text):
    message = catalog.get(text if isinstance(text, str) else text[0], context)
    if message is None:
        return ""
    return message.string if isinstance(message.string, str) else message.string[0]


def compiled(catalog):
    catalog.creation_date = catalog.revision_date = UNDATED
    output = io.BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def write_catalog(domain, texts, translate):
    """Write the catalogue of `texts`, and return those that `translate` leaves empty."""
    catalog = Catalog(locale="zh_Hans")
    missing = []
    for (context, text), source in texts.items():
        chinese = translate(context, text)
        if not chinese:
            missing.append((source, text))
        string = chinese if isinstance(text, str) else (chinese,)
        catalog.add(text, string, locations=[(source, None)], context=context)
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True)
    (FOLDER / f"{domain}.po").write_bytes(HEADER.encode() + body.getvalue().rstrip() + b"\n")
    (FOLDER / f"{domain}.mo").write_bytes(compiled(read_catalog(domain)))
    return missing


def main():
    missing = []
    for domain in SOURCES:
        old = read_catalog(domain)
        missing += write_catalog(
            domain, marked_texts(domain), lambda *key, old=old: translation(old, *key)
        )
    for source, text in missing:
        print(f"{source}: not translated: {text}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
