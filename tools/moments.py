"""Seeded moments of an evening, played by the real rules, for pictures and checks that repeat."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.doudizhu.faces import faces_of, pick_cards
from game.doudizhu.listing import legal_plays
from game.doudizhu.variants import variant_for
from game.records.standings import Summary, Tally
from tests.support.party import Party, as_json, preset_rules

Json = dict[str, Any]

# The fourth of each is too long for any seat. Most others are as long as must be shown whole.
NAMES = {
    "en": "Montgomery,Uncle Chen,Grandma Wu,Wolfgang Amadeus,Priya,Alexandros,Auntie Lin,Jo,Kenji,"
    "Marguerite,Bao,Lucas,Nadia,Old Wang,Emmanuelle,Ravi,Yan,Oscar,Hui Min,Desmond Ho,Ivy,Max,"
    "Mei,Gwendoline",
    "zh": "欧阳小明,司马叔叔,王家奶奶,今天也要努力赢牌的欧阳同学,阿珍,隔壁老王,王小明,大伟,表哥,"
    "上官婉儿,阿宝,胖虎,舅舅,老张,诸葛婷婷,小赵,三叔,阿强,慧敏,东方豆豆,姑妈,小周,小林,皇甫大姐",
}
VIEWER = "ann"  # the host of a `Party`
MOST_ROUNDS = 300


class Evening(Party):
    """The viewer is the host. Everyone leads their longest play, and beats what they can."""

    def __init__(self, language: str, game: str, preset: str, people: int, **rules: object) -> None:
        super().__init__(game, 1, **preset_rules(game, preset) | rules)
        host, *others = NAMES[language].split(",")[:people]
        self.send(VIEWER, "rename", name=host)
        for number, name in enumerate(others, start=1):
            self.send(f"guest{number}", "sit", name=name)

    @property
    def round(self) -> Json:
        return dict(self.table["round"])

    def favourite_play(self, guest: str) -> Json | None:
        """The fields of a `play`, or None for a pass."""
        round_, hand = self.round, self.you(guest)["hand"]
        ranking, wild, last = variant_for(round_["rules"]).ranking, round_["wild"], round_["last"]
        readings = ranking.readings(faces_of(last["cards"]), wild) if last else []
        to_beat = next(
            (
                play
                for play in readings
                if play.kind == last["kind"] and play.faces == last.get("faces", play.faces)
            ),
            None,
        )
        plays = legal_plays(ranking, faces_of(hand), to_beat, wild)
        if not plays:
            return None
        play = plays[0] if to_beat else max(plays, key=lambda each: len(each.faces))
        reading = {"kind": play.kind, "faces": play.faces} if wild else None
        return {"cards": pick_cards(hand, play.held), "reading": reading}

    def ambiguous_lead(self, guest: str) -> tuple[tuple[str, ...], list[Json]]:
        """The cards of the lead that reads in the most ways, and those readings."""
        round_, hand = self.round, self.you(guest)["hand"]
        ranking, wild = variant_for(round_["rules"]).ranking, round_["wild"]
        leads = [play.held for play in legal_plays(ranking, faces_of(hand), None, wild)]
        held = max(leads, key=lambda held: (len(ranking.readings(held, wild)), len(held)))
        plays = ranking.readings(held, wild)
        return pick_cards(hand, held), [{"kind": play.kind, "faces": play.faces} for play in plays]

    def move(self, guest: str) -> None:
        actions = self.actions(guest)
        if "play" not in actions:
            super().move(guest)
        elif "show" in actions:
            self.send(guest, "show")
        elif play := self.favourite_play(guest):
            self.send(guest, "play", **play)
        else:
            self.send(guest, "pass")

    def next_move(self, number: int = 1) -> None:
        self.move(self.awaited(number)[-1])

    def play_until(self, reached: "Condition") -> bool:
        """Whether the next round got there."""
        self.deal()
        while not ended(self) and not reached(self):
            self.next_move()
        return reached(self)

    def view(self, guest: str | None) -> Json:
        table, you = self.table, self.you(guest)
        now = self.now + 12_000
        return {"type": "view", "version": 1, "now": now, "table": table, "you": you}

    def standings(self) -> Json:
        tally = Tally()
        for record in self.records:
            tally.add_round(msgspec.json.decode(msgspec.json.encode(record), type=Summary))
        names = {member["id"]: member["name"] for member in self.table["members"]}
        return dict(as_json(tally.standings(names)))


Condition = Callable[[Evening], bool]
Moment = Callable[[str], Evening]  # from a language


def asked(action: str) -> Condition:
    return lambda evening: action in evening.actions(VIEWER)


def ended(evening: Evening) -> bool:
    return bool(evening.table["phase"] == "done")


def on_the_table(evening: Evening) -> list[int]:
    """How many cards each player's latest turn has, the viewer's first."""
    return [len((player["last"] or {}).get("cards", ())) for player in evening.round["players"]]


def answering_long_plays(evening: Evening) -> bool:
    long_plays = sum(count > 4 for count in on_the_table(evening))
    return long_plays > 1 and asked("pass")(evening) and evening.you(VIEWER)["can_beat"]


def after_own_long_play(evening: Evening) -> bool:
    own, *others = on_the_table(evening)
    return not ended(evening) and own > 4 and (len(others) == 1 or max(others) > 3)


def holding_all_33(evening: Evening) -> bool:
    return len(evening.you(VIEWER)["hand"]) == 33


def facing_an_open_hand(evening: Evening) -> bool:
    return evening.round["players"][1]["open"] and asked("pass")(evening)


def after_a_bomb(evening: Evening) -> bool:
    turns = [player["last"] for player in evening.round["players"][1:] if player["last"]]
    return not ended(evening) and any(turn["kind"] == "bomb" for turn in turns)


def leading_with_wilds(evening: Evening) -> bool:
    leads = asked("play")(evening) and not asked("pass")(evening)
    return leads and len(evening.ambiguous_lead(VIEWER)[1]) > 2


def with_a_handicap(reached: Condition) -> Condition:
    return lambda evening: evening.round["handicap"] > 0 and reached(evening)


def ended_capped_and_doubled(evening: Evening) -> bool:
    round_ = evening.round
    doubles = [player["double"] for player in round_["players"]]
    return ended(evening) and round_["capped"] and doubles.count(False) == 1


def half_shown(evening: Evening) -> bool:
    round_ = evening.round
    return len(round_["waiting_for"]) * 2 <= len(round_["players"]) and asked("show")(evening)


def ended_with_a_tiebreak(evening: Evening) -> bool:
    return any(each["loser"] == 0 for each in evening.round["tiebreaks"])


def reaching(
    game: str, preset: str, people: int, reached: Condition, rounds_before: int = 0, **rules: object
) -> Moment:
    def stage(language: str) -> Evening:
        evening = Evening(language, game, preset, people, **rules)
        for _ in range(rounds_before):
            evening.play_round()
        if not any(evening.play_until(reached) for _ in range(MOST_ROUNDS)):
            raise LookupError(f"That moment did not come in {MOST_ROUNDS} rounds of {preset}.")
        return evening

    return stage


def waiting(game: str, preset: str, people: int) -> Moment:
    def stage(language: str) -> Evening:
        evening = Evening(language, game, preset, people)
        evening.send("guest1", "ready")
        return evening

    return stage


def forced_landlord(language: str) -> Evening:
    evening = Evening(language, "doudizhu", "classic", 3)
    evening.deal()
    while evening.round["landlord"] is None:
        evening.send(evening.awaited()[0], "bid", choice=0)
    return evening


def podium_after(moment: Moment) -> Moment:
    def stage(language: str) -> Evening:
        evening = moment(language)
        evening.send(VIEWER, "podium", on=True)
        return evening

    return stage
