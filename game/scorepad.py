"""Scoring a round that was played with real cards: what a game asks, and how it is answered."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.options import RuleValue, is_among, quoted
from game.refusal import Refusal
from game.text import N_

YES_OR_NO: dict[RuleValue, str] = {False: N_("No"), True: N_("Yes")}


class Question(Struct, frozen=True):
    """Players are numbered from 0, in the order of their seats."""

    key: str
    label: str
    choices: Mapping[RuleValue, str]  # each with its label
    default: RuleValue | None = None
    of_players: bool = False  # the choices are players, whose names the page has
    about: int | None = None  # the player whom it concerns
    rare: bool = False  # so the page folds it away
    is_last: bool = False  # answering it scores the round


class Scorepad:
    """A game asks its questions in turn, and so later ones can depend on earlier answers."""

    def __init__(self, players: int, answers: Mapping[str, object]) -> None:
        self.players = range(players)
        self.questions: list[Question] = []
        self.is_complete = True
        self.lead: int | None = None  # the landlord or banker
        self._answers = answers

    def ask(self, question: Question) -> RuleValue | None:
        """None while it has no answer and no default."""
        self.questions.append(question)
        answer = self._answers.get(question.key, question.default)
        if answer is None:
            self.is_complete = False
            return None
        if not isinstance(answer, RuleValue) or not is_among(answer, list(question.choices)):
            template = N_("%(key)s cannot be %(value)s. It can be: %(values)s.")
            values = ", ".join(map(quoted, question.choices))
            raise Refusal(
                "bad_message",
                template,
                {"key": question.key, "value": quoted(answer), "values": values},
            )
        return answer

    def number(self, key: str, label: str, numbers: Sequence[int], about: int | None = None) -> int:
        """The first of the numbers is the default."""
        choices: dict[RuleValue, str] = {number: str(number) for number in numbers}
        return int(self.ask(Question(key, label, choices, numbers[0], about=about)) or 0)

    def player(self, key: str, label: str, among: Sequence[int]) -> int | None:
        choices: dict[RuleValue, str] = dict.fromkeys(among, "")
        answer = self.ask(Question(key, label, choices, of_players=True))
        return None if answer is None else int(answer)
