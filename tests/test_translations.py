import re

import pytest

from tools import messages

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")


@pytest.mark.parametrize("domain", messages.SOURCES)
def test_every_text_has_its_chinese_with_the_same_gaps(domain):
    catalog, texts = messages.read_catalog(domain), messages.marked_texts(domain)
    assert len(texts) > 100
    for (context, text), source in texts.items():
        chinese = messages.translation(catalog, context, text)
        assert chinese, f"{source}: {text!r} is not translated: run `make messages`"
        english = text if isinstance(text, str) else text[1]
        assert set(PLACEHOLDER.findall(chinese)) == set(PLACEHOLDER.findall(english)), text


@pytest.mark.parametrize("domain", messages.SOURCES)
def test_the_compiled_catalogue_is_up_to_date(domain):
    compiled = (messages.FOLDER / f"{domain}.mo").read_bytes()
    assert compiled == messages.compiled(messages.read_catalog(domain)), "run `make messages`"
