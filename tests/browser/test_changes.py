"""The page rebuilds each view from its change exactly."""

import json

from tests.support.party_messages import messages_of
from tests.support.random_party import RandomParty

REBUILD = """async (text) => {
  const { viewBuilder } = await import("/static/js/net/changes.js");
  return JSON.stringify(JSON.parse(text).map(viewBuilder()));
}"""


def test_the_page_rebuilds_the_views_of_a_random_party(phones):
    party = RandomParty("doudizhu", None, seed=5, tables=3)
    pairs = [pair for guest, *pair in messages_of(party, steps=300) if guest == "ann"]
    sent, whole = zip(*pairs, strict=True)
    page = phones.new()
    page.goto("/")
    assert json.loads(page.evaluate(REBUILD, json.dumps(sent))) == list(whole)
