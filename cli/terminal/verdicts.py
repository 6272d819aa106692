"""The referee's verdict on one hand or two, as JSON and as a line of text."""

from typing import Any

from cli.terminal.style import Style
from game.interface import Game
from game.referee.interface import Finding, Verdict
from game.text import N_


def verdict_json(verdict: Verdict) -> dict[str, object]:
    first = verdict.hands[0]
    answer: dict[str, object] = {"kind": first.kind}
    if len(verdict.hands) > 1:
        answer["beats"] = bool(first.beats)
    if len(first.readings) > 1:
        answer["readings"] = [{"kind": each.kind, "faces": each.faces} for each in first.readings]
    return answer


def verdict_line(game: Game[Any], verdict: Verdict, style: Style) -> str:
    named = [_named(game, finding, style) for finding in verdict.hands]
    if len(named) == 1:
        return named[0] + _other_readings(game, verdict.hands[0], style)
    first, second = verdict.hands
    if first.beats:
        template = N_("%(first)s beats %(second)s")
    elif second.beats:
        template = N_("%(first)s loses to %(second)s")
    elif first.place and first.place == second.place:
        template = N_("%(first)s ties with %(second)s")
    else:
        template = N_("%(first)s does not beat %(second)s")
    return style.say(template, first=named[0], second=named[1])


def _named(game: Game[Any], finding: Finding, style: Style) -> str:
    kind = game.kinds[finding.kind] if finding.kind else N_("Not a play")
    parts = (slice(None, finding.group), slice(finding.group, None))
    groups = [style.cards(finding.cards[part], finding.stands_for[part]) for part in parts]
    return f"{style.translate(kind)} [{' + '.join(filter(None, groups))}]"


def _other_readings(game: Game[Any], finding: Finding, style: Style) -> str:
    others = [
        f"{style.translate(game.kinds[reading.kind])} [{' '.join(map(style.face, reading.faces))}]"
        for reading in finding.readings[1:]
    ]
    return style.say(N_("; or %(readings)s"), readings=", ".join(others)) if others else ""
