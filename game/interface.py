"""What a room asks of a game. A new game implements `Game` and joins `game.catalog`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import astuple

from game.cards import Cards
from game.moves import Action, Move, MoveShape
from game.options import Option, Preset, RuleValue, RuleValues, complete_rules
from game.pictures import Picture
from game.referee.interface import Referee
from game.scorepad import Scorepad
from game.shuffle import Stream

State = TypeVar("State")
Carried: TypeAlias = dict[str, int]
Fields: TypeAlias = Mapping[str, Any]
Level: TypeAlias = Literal["easy", "normal", "strong"]
Side: TypeAlias = int | str  # what the audience can call to win a round: a seat, or a team's name
LEVELS: tuple[Level, ...] = get_args(Level)
BEST_FEW = 3
ADVICE_SEED = 0  # for all that advice samples, so that a position has the same advice everywhere


class Feat(Struct, frozen=True):
    """The best hand or play that a seat had in a round. Within a game, a higher rank is better."""

    kind: str
    rank: int


class Outcome(Struct, frozen=True):
    points: dict[int, int]  # by seat; they add up to zero
    carried: Carried = {}  # for the next round's `start`
    redeal: bool = False  # nobody wanted these cards, so the room voids them and deals again
    lead: int | None = None  # the landlord's or banker's seat
    feats: dict[int, Feat] = {}
    winners: tuple[Side, ...] = ()  # those of the game's `sides` that were right to call


class PublicPlayer(Struct, frozen=True):
    """The fields that every game gives an entry of `round.players`. A game adds its own."""

    count: int
    cards: Cards | None


class Private(Struct, frozen=True):
    """The field that every game gives `you`. A game adds its own."""

    hand: Cards


class Plays(Struct, frozen=True):
    """Plays of one kind that a hand can make."""

    kind: str
    refusal: str | None  # the `reason` with which `play` would be refused
    faces: list[str]


class Combinations(Struct, frozen=True):
    plays: list[Plays]
    covers: str  # every play within these faces is listed
    groups: list[str]


class Sight(Struct, frozen=True):
    """All that a bot is given: what one seat's phone is sent, as plain values, and the moves."""

    game: str
    rules: RuleValues
    seat: int
    phase: str
    round: Fields
    players: dict[int, Fields]
    you: Fields
    actions: Sequence[Fields]
    moves: Sequence[Move]


class Reason(Struct, frozen=True):
    """A short sentence: an English text marked with `N_`, and the values for its gaps."""

    template: str
    values: Mapping[str, object] = {}

    def message(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template) % self.values


class Rating(Struct, frozen=True):
    """What a seat can expect of a move, going only by what it sees."""

    move: Move
    chance: float  # that it wins, from 0 to 1
    points: float  # on average


class Verdict(Struct, frozen=True):
    """A move that was made, beside the best ones."""

    best: tuple[Rating, ...]  # up to `BEST_FEW`, from the advised move down; never rising in points
    made: Rating  # one of those, or else no better than the last of them
    stake: int  # the points that were riding on the round, as a measure for the move's cost


class Advice(Struct, frozen=True):
    """What the strong bot would do in a seat, and a reason that is true of the position."""

    move: Move
    passes: bool  # the move is a pass, or declines to bid, rob, double or grab
    why: Reason
    # Where cards are played: every legal set of them, the best first. A pass is not among them.
    options: tuple[Cards, ...] = ()
    verdict: Verdict | None = None  # on the move that was made, if the seat had a choice


class Figures(Struct, frozen=True):
    """A seat's points in a round, in three parts that add up to them. Each has one decimal."""

    par: float  # what its cards were worth at the deal
    skill: float  # what its own moves gained beside those of a middling player
    rest: float  # what the others' moves changed, and whatever the critic misjudged

    def plus(self, other: "Figures") -> "Figures":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Figures(*(round(one + more, 1) for one, more in pairs))


class Analysis(Struct, frozen=True):
    """What a critic that sees every hand makes of an ended round."""

    critic: int  # its version, which rises whenever it would give a round other figures
    measures_skill: bool  # under the round's rules, as `Game.measures_skill` says
    # The chance that the lead's side wins: before the first play, and after each play or pass.
    chances: tuple[float, ...]
    gains: tuple[float, ...]  # for each move, what it adds to the skill of its seat
    figures: dict[int, Figures]  # by seat; empty if the round was cut short


class Game(ABC, Generic[State]):
    """The rules of one game, over an immutable `State` that only the game looks into.

    A state is never stored: a room keeps the secret and the moves, and plays them again.
    """

    name: ClassVar[str]
    label: ClassVar[str]
    basics: ClassVar[tuple[str, ...]]  # the rules sheet's lines that hold under every option
    kinds: ClassVar[Mapping[str, str]]  # the label of each kind of hand or play, low to high
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]]  # the first is the defaults
    # The keys of the three presets that a picker shows at first. It starts with the first chosen.
    suggested_presets: ClassVar[tuple[str, ...]] = ()
    # The rules that add a deck and so more seats, but leave the play as it is. A table may take
    # them in mid-round, for its next deal.
    second_deck: ClassVar[Mapping[str, RuleValue]] = {}
    moves: ClassVar[Mapping[str, MoveShape]]
    referee: ClassVar[Referee]  # judges typed cards, outside any round
    # About how long people take over a round, from which a page says how long a match will be.
    round_seconds: ClassVar[int] = 120
    # Keys of `Carried` that hold a seat. The room follows the person, and drops the key if gone.
    carried_seats: ClassVar[frozenset[str]] = frozenset()
    # Whether a person on `auto` gets the bot's moves, or those of a clock that has run out.
    bot_plays_auto: ClassVar[bool] = True
    has_combinations: ClassVar[bool] = False  # whether it answers `combinations`
    prediction_seconds: ClassVar[int] = 0  # the least time for which the audience's calls stay open

    def complete_rules(self, values: Mapping[str, object]) -> RuleValues:
        """Every rule key. The refusal of an unknown key, value or mix of them names it."""
        return complete_rules(self.options, values)

    def plays_on(self, before: RuleValues, after: RuleValues) -> bool:
        """Whether a table keeps what it carries: the rules are the same, but for a second deck."""
        return after in (before, {**before, **self.second_deck})

    def may_carry(self, rules: RuleValues, carried: Carried) -> bool:  # noqa: ARG002
        """Whether an earlier round under these rules could have left this to the next."""
        return not carried

    def bombs_played(self, rules: RuleValues, moves: Sequence[Move]) -> Mapping[int, int]:  # noqa: ARG002
        """How many bombs each seat played among a record's moves, for an evening's honours."""
        return {}

    def sides(self, state: State) -> tuple[Side, ...]:  # noqa: ARG002
        """What the audience chooses among when it calls the winner of this round."""
        return ()

    def takes_predictions(self, state: State) -> bool:  # noqa: ARG002
        """Whether play is at the point for those calls. It must follow from public moves alone."""
        return False

    def is_poor_hand(self, rules: RuleValues, dealt: Cards) -> bool:  # noqa: ARG002
        """Whether a record's `dealt` is plainly bad luck, for an evening's honours."""
        return False

    def measures_skill(self, rules: RuleValues) -> bool:  # noqa: ARG002
        """Whether the figures of `analyse` are good enough under these rules to rank people by."""
        return False

    def analyse(self, opening: State, moves: Sequence[Move]) -> Analysis | None:
        """For the deal and the recorded moves of an ended round. None if a game has no critic.

        It sees every hand, so it is never asked about a round in play. It may be slow.
        """
        del opening, moves
        return None

    @abstractmethod
    def pictures(self, rules: RuleValues) -> Sequence[Picture]:
        """How to play under these rules, for the rules sheet."""

    @abstractmethod
    def score_real_round(self, rules: RuleValues, pad: Scorepad) -> dict[int, int] | None:
        """Asks what happened with real cards, and gives each player's points once it is told."""

    @abstractmethod
    def player_counts(self, rules: RuleValues) -> range:
        """How many may be dealt in. The table has as many seats as the largest count."""

    @abstractmethod
    def deck(self, rules: RuleValues) -> Cards:
        """The cards in use, in the order before the shuffle."""

    @abstractmethod
    def start(
        self, rules: RuleValues, seats: Sequence[int], deck: Cards, stream: Stream, carried: Carried
    ) -> State:
        """Deal the shuffled `deck` to the rising `seats`. Later draws come from `stream`."""

    @abstractmethod
    def dealt(self, state: State, seat: int) -> Cards:
        """A seat's cards in the order dealt, for the record."""

    @abstractmethod
    def phase(self, state: State) -> str:
        """The phase of a round that has no outcome yet."""

    @abstractmethod
    def turn(self, state: State) -> int:
        """A number that changes with each turn and phase, and holds while all act at once."""

    @abstractmethod
    def waiting_for(self, state: State) -> tuple[int, ...]:
        """The rising seats that must act; empty only when there is an outcome."""

    @abstractmethod
    def actions(self, state: State, seat: int) -> Sequence[Action]:
        """The moves that `apply` would take from this seat now, and `hint` if it may have one."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> tuple[State, Move]:
        """The next state, and the move as it is recorded (its `by` kept). Raises `Refusal`.

        The caller has checked the move against its `MoveShape`, and that its seat was dealt in.
        """

    @abstractmethod
    def timeout_move(self, state: State, seat: int) -> Move:
        """What an awaited seat does when its time runs out. It is always legal."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None while the round goes on."""

    @abstractmethod
    def public_round(self, state: State, ended: bool) -> Struct:
        """The game's fields of `table.round`. A voided round has `ended` in any state."""

    @abstractmethod
    def public_player(self, state: State, seat: int, ended: bool) -> PublicPlayer:
        """The game's fields of an entry of `round.players`."""

    @abstractmethod
    def private(self, state: State, seat: int, ended: bool) -> Private:
        """The game's fields of `you`."""

    def combinations(
        self, state: State, seat: int, cards: Cards | None, *, answers: bool
    ) -> Combinations | None:
        """The plays in a seat's hand, or those that `cards` make. None if a game has no plays.

        With `answers`, only those that can be compared with the play to beat.
        """
        del state, seat, cards, answers
        return None

    @abstractmethod
    def public_moves(self, state: State) -> Sequence[Move]:
        """The moves so far that everyone has seen."""

    @abstractmethod
    def choose(self, sight: Sight, seed: int, level: Level = "strong") -> Move:
        """The bot's move for an awaited seat. It may be slow; the same seed repeats it."""

    @abstractmethod
    def advise(self, sight: Sight, made: Move | None = None) -> Advice:
        """For any awaited seat: the move of `choose` with `ADVICE_SEED`, but never to give up.

        Hints and the analysis board both come from here. Given the legal move that was `made`,
        it adds a verdict on that, and changes nothing else.
        """
