"""Seeded moments of an evening, played by the real rules, for pictures and checks that repeat."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.doudizhu.faces import faces_of, pick_cards
from game.doudizhu.listing import legal_plays
from game.doudizhu.variants import variant_for
from game.party import Judged, bot_turns, verify
from game.records.analysis import analyse
from game.records.evenings import Evenings
from game.records.honours import Honours, PlayedRound
from game.records.tally import Roster, Summary
from game.refusal import Refusal
from tests.support.party import Party, as_json, preset_rules

Json = dict[str, Any]

# Every name must be shown whole. The fourth, seventh and ninth of each need two lines in a seat.
NAMES = {
    "en": "Montgomery,Uncle Chen,Grandma Wu,Wolfgang Amadeus,Priya,Alexandros,Christopher Lee,Jo,"
    "Christopher Wu,Marguerite,Bao,Lucas,Nadia,Old Wang,Emmanuelle,Ravi,Yan,Oscar,Hui Min,"
    "Desmond Ho,Ivy,Max,Mei,Gwendoline",
    "zh": "欧阳小明,司马叔叔,王家奶奶,今天也要努力赢牌的欧阳同学,阿珍,隔壁老王,隔壁老王家的二姨妈,"
    "大伟,隔壁老王家的三姨妈,上官婉儿,阿宝,胖虎,舅舅,老张,诸葛婷婷,小赵,三叔,阿强,慧敏,"
    "东方豆豆,姑妈,小周,小林,皇甫大姐",
}
VIEWER = "ann"  # the host of a `Party`
MOST_ROUNDS = 300
# For a larger party, each of the first is joined to each of the second.
NAME_PARTS = {
    "en": (
        "Amy,Ben,Cleo,Dev,Elena,Finn,Grace,Hugo,Iris,Jun,Kofi,Lena",
        " Li, Ng, Wu, Tan, Ho, Lam, Yu, Goh",
    ),
    "zh": ("李,张,刘,陈,杨,黄,吴,徐,孙,马,朱,胡", "娜,志强,晓燕,磊,雨桐,建国,静,子轩"),
}


def names_in(language: str) -> list[str]:
    """Enough for a full room."""
    firsts, seconds = (part.split(",") for part in NAME_PARTS[language])
    return NAMES[language].split(",") + [one + other for other in seconds for one in firsts]


class Evening(Party):
    """The viewer is the host. Everyone leads their longest play, and beats what they can."""

    def __init__(self, language: str, game: str, preset: str, people: int, **rules: object) -> None:
        super().__init__(game, 1, **preset_rules(game, preset) | rules)
        self.language = language
        host, *others = names_in(language)[:people]
        self.send(VIEWER, "rename", name=host)
        for number, name in enumerate(others, start=1):
            self.send(f"guest{number}", "sit", name=name)

    @property
    def round(self) -> Json:
        return dict(self.table["round"])

    def table_before(self, guest: str | None, held_to: int | None = None) -> Json:
        """The table that this guest's page shows. A guest of None is the TV."""
        return dict(self.view_of(self.views.viewer(guest, held_to).table))

    def favourite_play(self, guest: str) -> Json | None:
        """The fields of a `play`, or None for a pass."""
        round_, hand = self.table_before(guest)["round"], self.you(guest)["hand"]
        ranking, wild, last = variant_for(round_["rules"]).ranking, round_["wilds"], round_["last"]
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
        round_, hand = self.table_before(guest)["round"], self.you(guest)["hand"]
        ranking, wild = variant_for(round_["rules"]).ranking, round_["wilds"]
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
        if bot_turns(self.room, number):
            super().next_move(number)
        else:
            self.move(self.awaited(number)[-1])

    def play_moves(self, count: int, number: int = 1) -> None:
        """Fewer, if the table's round ends first."""
        for _ in range(count):
            if self.room.tables[number].in_play:
                self.next_move(number)

    def play_until(self, reached: "Condition") -> bool:
        """Whether the next round got there."""
        self.deal()
        while not ended(self) and not reached(self):
            self.next_move()
        return reached(self)

    def view(self, guest: str | None, held_to: int | None = None) -> Json:
        table, you = self.table_before(guest, held_to), self.you(guest, held_to)
        now = self.now + 12_000
        return {"type": "view", "version": 1, "now": now, "table": table, "you": you}

    def answer(self, guest: str | None, question: Json) -> Json:
        """To `combinations` or `moves`, as the server would give it."""
        try:
            fields = {key: question[key] for key in ("cards", "answers") if key in question}
            command = self.read(question["type"], guest, **fields)
            found = command.answer(verify(self.room, guest or "stranger", command))
        except Refusal as refusal:
            return {"type": "error", "code": refusal.code}
        answer = {"moves": found} if question["type"] == "moves" else found
        return {"type": question["type"], **as_json(answer)}

    def results(self) -> Json:
        """As much of results.json as the podium's awards need."""
        rounds = msgspec.json.decode(msgspec.json.encode(self.records), type=list[PlayedRound])
        people = [one for one in self.room.members if one.has_scored]
        return {
            "players": [{"member": one.id, "name": one.name} for one in people],
            "honours": as_json(Honours(rounds).among([one.id for one in people])),
        }

    def standings(self) -> Json:
        evenings = Evenings()
        for position, record in enumerate(self.records, start=1):
            evenings.add_round(msgspec.json.decode(msgspec.json.encode(record), type=Summary))
            for adjustment in self.adjustments:
                if adjustment.after_round == position:
                    evenings.adjust(adjustment)
        names = {member["id"]: member["name"] for member in self.roster["members"]}
        return dict(as_json(evenings.standings(Roster(names))))


Condition = Callable[[Evening], bool]
Moment = Callable[[str], Evening]  # from a language
Step = Callable[[Evening], object]


def asked(action: str) -> Condition:
    return lambda evening: action in evening.actions(VIEWER)


def ended(evening: Evening) -> bool:
    return bool(evening.table["phase"] == "done")


def on_the_table(evening: Evening) -> list[int]:
    """How many cards each player's latest turn has, the viewer's first."""
    return [len(turn["cards"]) if turn else 0 for turn in _turns_on_show(evening)]


def _turns_on_show(evening: Evening) -> list[Json | None]:
    """A seat's latest turn is not drawn while the table waits for its next."""
    awaited = evening.round["waiting_for"]
    return [None if one["seat"] in awaited else one["last"] for one in evening.round["players"]]


def answering_long_plays(evening: Evening) -> bool:
    long_plays = sum(count > 4 for count in on_the_table(evening))
    return long_plays > 1 and asked("pass")(evening) and evening.you(VIEWER)["can_beat"]


def after_own_long_play(evening: Evening) -> bool:
    own, *others = on_the_table(evening)
    return not ended(evening) and own > 4 and (len(others) == 1 or max(others) > 3)


def holding(count: int) -> Condition:
    return lambda evening: len(evening.you(VIEWER)["hand"]) == count


def facing_an_open_hand(evening: Evening) -> bool:
    return evening.round["players"][1]["open"] and asked("pass")(evening)


def after_a_bomb(evening: Evening) -> bool:
    turns = [turn for turn in _turns_on_show(evening)[1:] if turn]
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


def banker_has_shown(evening: Evening) -> bool:
    round_ = evening.round
    return half_shown(evening) and round_["players"][round_["banker"]]["shown"]


def answering_with_a_joker(evening: Evening) -> bool:
    """Early in the round, while the hand still takes the most room."""
    hand = evening.you(VIEWER)["hand"]
    return "RJ" in hand and len(hand) > 24 and answering_long_plays(evening)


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


def then(moment: Moment, *steps: Step) -> Moment:
    """A moment, and what happens after it. The moment itself stays as it is for other screens."""

    def stage(language: str) -> Evening:
        evening = moment(language)
        for step in steps:
            step(evening)
        return evening

    return stage


def command(kind: str, by: str = VIEWER, /, **fields: object) -> Step:
    """The others are guest1, guest2 and so on. Their member ids are m2, m3 and so on."""
    return lambda evening: evening.send(by, kind, **fields)


def rename_viewer(evening: Evening) -> None:
    """Gives the viewer a name of the greatest length."""
    names = {"en": "Annabelle Wright", "zh": "住在三楼的那位特别爱打牌的张阿姨"}
    evening.send(VIEWER, "rename", name=names[evening.language])


def podium_after(moment: Moment) -> Moment:
    return then(moment, command("podium", on=True))


def crowd(people: int, game: str = "doudizhu", preset: str = "classic") -> Moment:
    """One table, with a queue of those whom it cannot seat."""
    return lambda language: Evening(language, game, preset, people)


def party(doudizhu: int, niu: tuple[int, ...] = (), rounds: int = 0, moves: int = 0) -> Moment:
    """So many tables of three at Doudizhu, and then a table of Niu for each number of players.

    Every table has played `rounds`. With `moves` it is in the next, and no two are equally far.
    """

    def stage(language: str) -> Evening:
        evening = Evening(language, "doudizhu", "classic", 3 * doudizhu + sum(niu))
        for game, players in [("doudizhu", 3)] * (doudizhu - 1) + [("niu", each) for each in niu]:
            rules = preset_rules(game, "classic" if game == "doudizhu" else "grab_seen")
            evening.send(VIEWER, "add_table", game=game, rules=rules)
            for member in evening.at.queue[:players]:
                evening.send(VIEWER, "seat_member", member=member, table=len(evening.room.tables))
        for number in list(evening.room.tables):
            for _ in range(rounds):
                evening.play_round(number)
            if moves:
                evening.deal(number)
                evening.play_moves(moves + (number - 1) % 7, number)
        return evening

    return stage


def match(people: int, stages_played: int = 0, **plan: object) -> Moment:
    """A match of Doudizhu: just dealt, in the break after `stages_played`, or over.

    Unless `plan` says otherwise it has three stages of one deal.
    """

    def stage(language: str) -> Evening:
        evening = Evening(language, "doudizhu", "classic", people)
        evening.send(VIEWER, "start_match", **{"stages": 3, "deals": 1} | plan)
        for played in range(stages_played):
            if played:
                end_break(evening)
            evening.play_stage()
        if not evening.room.match_is_on:
            evening.wait(10)  # the podium comes once the last results have been read
        return evening

    return stage


def timed_match(people: int, rounds: int, **plan: object) -> Moment:
    """A match of ten minutes at its last call. Table 1 has played `rounds`, others fewer."""

    def stage(language: str) -> Evening:
        evening = Evening(language, "doudizhu", "classic", people)
        evening.send(VIEWER, "configure", settings={"turn_seconds": 0})
        evening.send(VIEWER, "start_match", minutes=10, **plan)
        for played in range(rounds):
            for number in evening.room.tables if played else [1]:
                evening.finish_round(number)
            end_break(evening)
        while not evening.at.last_deal:
            evening.wait(10)
        return evening

    return stage


def play_to_the_podium(evening: Evening) -> None:
    evening.play_stage()
    judged(evening)
    evening.wait(10)


def judged(evening: Evening) -> None:
    """Gives a match that is ranked by skill its figures, as the server's critic would."""
    for due in evening.room.unjudged:
        record = evening.record_of(due)
        analysis = analyse(record)
        assert analysis is not None
        evening.apply(Judged(record, analysis))
    evening.wait(0)


def end_break(evening: Evening) -> None:
    evening.wait(evening.room.settings.break_seconds)
