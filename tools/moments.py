"""Seeded moments of an evening, played by the real rules, for pictures that repeat."""

import msgspec

from game import party as rooms
from game.doudizhu.faces import faces_of, pick_cards
from game.doudizhu.listing import legal_plays
from game.records.standings import Summary, Tally
from tests.support.party import Party, as_json, preset_rules

NAMES = {
    "en": "Mei,Uncle Chen,Grandma,Wolfgang Amadeus,Priya,Tom,Auntie Lin,Jo,Kenji,Sofia,"
    "Bao,Lucas,Nadia,Old Wang,Emma,Ravi,Yan,Oscar,Hui Min,Zed,Ivy,Max",
    "zh": "小林,陈叔叔,奶奶,今天也要努力赢牌的欧阳小明同学,阿珍,老王,二姨,大伟,表哥,小美,"
    "阿宝,胖虎,舅舅,老张,婷婷,小赵,三叔,阿强,慧敏,豆豆,姑妈,小周",
}
VIEWER = "guest0"
WILD_CHOOSER = "doudizhu-wild-chooser"  # the camera plays the doubtful lead, to open the sheet
MOST_ROUNDS = 300


class Evening(Party):
    """The viewer is the host. Everyone leads their longest play, and beats what they can."""

    def __init__(self, language, game, preset, people, seed=0):
        super().__init__(game, 1, seed, **preset_rules(game, preset))
        host, *others = NAMES[language].split(",")[:people]
        moment = rooms.Moment(self.now, self.random.randbytes(32))
        self.room = rooms.open_room("K7M4QX", game, VIEWER, host, moment, self.room.rules)
        for number, name in enumerate(others, start=1):
            self.send(f"guest{number}", "sit", name=name)

    def favourite_play(self, guest):
        """The fields of a `play`, or None for a pass."""
        state = self.room.round.state
        hand = state.hands[self.member(guest).seat]
        to_beat = state.to_beat and state.to_beat.play
        plays = legal_plays(state.variant.ranking, faces_of(hand), to_beat, state.wild)
        if not plays:
            return None
        play = plays[0] if to_beat else max(plays, key=lambda each: len(each.faces))
        reading = {"kind": play.kind, "faces": play.faces} if state.wild else None
        return {"cards": pick_cards(hand, play.held), "reading": reading}

    def doubtful_lead(self, guest):
        """The cards of the lead that reads in the most ways, and those readings."""
        state = self.room.round.state
        hand, ranking = state.hands[self.member(guest).seat], state.variant.ranking
        leads = [play.held for play in legal_plays(ranking, faces_of(hand), None, state.wild)]
        held = max(leads, key=lambda held: (len(ranking.readings(held, state.wild)), len(held)))
        plays = ranking.readings(held, state.wild)
        return pick_cards(hand, held), [{"kind": play.kind, "faces": play.faces} for play in plays]

    def move(self, guest):
        actions = self.actions(guest)
        if "play" not in actions:
            super().move(guest)
        elif "show" in actions:
            self.send(guest, "show")
        elif play := self.favourite_play(guest):
            self.send(guest, "play", **play)
        else:
            self.send(guest, "pass")

    def next_move(self):
        self.move(self.awaited()[-1])

    def play_until(self, reached):
        """Whether the next round got there."""
        self.deal()
        while self.room.in_play and not reached(self):
            self.next_move()
        return reached(self)

    def view(self, guest):
        table, you = self.table, self.you(guest)
        now = self.now + 12_000
        return {"type": "view", "version": 1, "now": now, "table": table, "you": you}

    def standings(self):
        tally = Tally()
        for record in self.records:
            tally.add_round(msgspec.json.decode(msgspec.json.encode(record), type=Summary))
        return as_json(tally.standings({member.id: member.name for member in self.room.members}))


def asked(action):
    return lambda evening: action in evening.actions(VIEWER)


def answering_long_plays(evening):
    plays = [player["last"] for player in evening.table["round"]["players"] if player["last"]]
    long_plays = [play for play in plays if len(play["cards"]) > 4]
    return asked("pass")(evening) and evening.you(VIEWER)["can_beat"] and len(long_plays) > 1


def facing_an_open_hand(evening):
    return asked("pass")(evening) and evening.table["round"]["players"][1]["open"]


def after_a_bomb(evening):
    round_ = evening.table["round"]
    plays = [player["last"] for player in round_["players"] if player["last"]]
    laid = [len(play["cards"]) for play in plays]
    return evening.room.in_play and round_["multiplier"] > 2 and len(laid) > 1 and min(laid) > 3


def leading_with_wilds(evening):
    leads = asked("play")(evening) and not asked("pass")(evening)
    return leads and len(evening.doubtful_lead(VIEWER)[1]) > 2


def ended(evening):
    return not evening.room.in_play


def half_shown(evening):
    round_ = evening.table["round"]
    return asked("show")(evening) and len(round_["waiting_for"]) * 2 <= len(round_["players"])


def reaching(game, preset, people, reached, rounds_before=0):
    def stage(language):
        evening = Evening(language, game, preset, people)
        for _ in range(rounds_before):
            evening.play_round()
        while not evening.play_until(reached):
            assert evening.room.deals < MOST_ROUNDS, "that moment never comes"
        return evening

    return stage


def waiting(game, preset, people):
    def stage(language):
        evening = Evening(language, game, preset, people)
        evening.send("guest1", "ready")
        return evening

    return stage


def podium(language):
    evening = reaching("niu", "grab_seen", 6, ended, rounds_before=14)(language)
    evening.send(VIEWER, "podium", on=True)
    return evening


MOMENTS = {
    "waiting-2": waiting("doudizhu", "classic", 2),
    "waiting-22": waiting("niu", "party", 22),
    "doudizhu-bidding": reaching("doudizhu", "classic", 3, asked("bid")),
    "doudizhu-playing": reaching("doudizhu", "classic", 3, answering_long_plays, rounds_before=2),
    "doudizhu-wild": reaching("doudizhu", "wild", 3, after_a_bomb),
    WILD_CHOOSER: reaching("doudizhu", "wild", 3, leading_with_wilds),
    "doudizhu-two": reaching("doudizhu", "two", 2, asked("pass")),
    "doudizhu-four": reaching(
        "doudizhu", "four", 4, lambda each: len(each.you(VIEWER)["hand"]) == 33
    ),
    "doudizhu-four-playing": reaching("doudizhu", "four", 4, answering_long_plays),
    "doudizhu-open": reaching("doudizhu", "happy", 3, facing_an_open_hand),
    "doudizhu-four-result": reaching("doudizhu", "four", 4, ended),
    "doudizhu-result": reaching("doudizhu", "happy", 4, ended),
    "niu-4-showing": reaching("niu", "jokers", 4, half_shown),
    "niu-4-result": reaching("niu", "grab_seen", 4, ended),
    "niu-10-grabbing": reaching("niu", "grab_seen", 10, asked("grab")),
    "niu-10-showing": reaching("niu", "grab_seen", 10, half_shown),
    "niu-10-result": reaching("niu", "grab_seen", 10, ended, rounds_before=3),
    "niu-20-showing": reaching("niu", "party", 20, half_shown),
    "niu-20-result": reaching("niu", "party", 20, ended),
    "podium": podium,
}
