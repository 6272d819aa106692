"""Doudizhu's options, presets and names, as people read them."""

from game.options import Choice, Need, Option, Preset
from game.text import N_

BASICS = (
    N_("The landlord takes the bottom cards, leads, and plays alone against the peasants."),
    N_("Straights, pair chains and planes run from 3 to A, without 2s or jokers."),
    N_("The first to run out of cards wins for their side."),
    N_("Each peasant wins or loses the stake times the multiplier."),
    N_("A spring doubles the multiplier: no peasant played, or the landlord played only once."),
)

KINDS = {
    "single": N_("Single"),
    "pair": N_("Pair"),
    "trio": N_("Trio"),
    "trio_single": N_("Trio with a single"),
    "trio_pair": N_("Trio with a pair"),
    "straight": N_("Straight"),
    "pair_chain": N_("Pair chain"),
    "plane": N_("Plane"),
    "plane_singles": N_("Plane with singles"),
    "plane_pairs": N_("Plane with pairs"),
    "four_singles": N_("Four with two singles"),
    "four_pairs": N_("Four with two pairs"),
    "bomb": N_("Bomb"),
    "rocket": N_("Rocket"),
}

_PLAYERS = (
    Choice(3, N_("Three"), N_("Three players, 17 cards each. Each bomb or rocket doubles.")),
    Choice(
        2,
        N_("Two"),
        N_(
            "Two players, no 3s or 4s. The peasant wins with cards to spare: "
            "one for each call, rob or point bid. Each bomb or rocket doubles."
        ),
    ),
    Choice(
        4,
        N_("Four"),
        N_(
            "Four players, two decks, no single kickers or four with two. The longer bomb wins: "
            "6 or 7 cards double, 8 cards or all four jokers triple."
        ),
    ),
)
_LANDLORD = (
    Choice(
        "points",
        N_("Bid points"),
        N_("Each may bid 1 to 3 once. The highest bidder is landlord, and the bid is the stake."),
    ),
    Choice(
        "rob",
        N_("Call and rob"),
        N_("One calls for landlord and the others may rob it. Each rob doubles the multiplier."),
    ),
    Choice("random", N_("Drawn"), N_("The landlord is drawn at random, at a stake of 1.")),
)
_WILD = (
    Choice(False, N_("Off"), N_("No card is wild.")),
    Choice(
        True,
        N_("On"),
        N_(
            "One face is drawn to stand for any card but a joker. "
            "A bomb with wilds is below a natural one; four wilds are above it."
        ),
    ),
)
_DOUBLING = (
    Choice(False, N_("Off"), N_("Play starts as soon as there is a landlord.")),
    Choice(True, N_("On"), N_("After the bottom cards, each may double what they win or lose.")),
)
_OPEN_HAND = (
    Choice(False, N_("Off"), N_("Every hand stays hidden until the round ends.")),
    Choice(
        True,
        N_("On"),
        N_("A landlord who opens their hand before leading doubles the multiplier."),
    ),
)
_CAP = (
    Choice(0, N_("No cap"), N_("The multiplier has no limit.")),
    Choice(16, N_("×16"), N_("The multiplier stops at 16.")),
    Choice(32, N_("×32"), N_("The multiplier stops at 32.")),
    Choice(64, N_("×64"), N_("The multiplier stops at 64.")),
)
_KICKERS = (
    Choice(
        "strict",
        N_("Strict"),
        N_("No kicker has the body's face, and neither both jokers nor four alike are kickers."),
    ),
    Choice(
        "loose",
        N_("Any cards"),
        N_("Any cards may be kickers, as in 3333 4444. Four of a face alone is still a bomb."),
    ),
)
_SECOND_WILD = (
    Choice(False, N_("Off"), N_("At most one face is wild.")),
    Choice(
        True,
        N_("On"),
        N_(
            "A second face is wild, and is known before the bidding. "
            "A bomb may have more than four cards, and the longer one wins."
        ),
    ),
)
_SHUFFLE = (
    Choice("fair", N_("Well shuffled"), N_("Every order of the cards is as likely as any other.")),
    Choice(
        "clumped",
        N_("No shuffle"),
        N_("Cards of a face tend to stay together, so a deal has several bombs."),
    ),
)
_SUPER_DOUBLING = (
    Choice(False, N_("Off"), N_("Nobody can do more than double.")),
    Choice(True, N_("On"), N_("Each may also choose to win or lose four times as much.")),
)
_CONCEDE = (
    Choice(False, N_("Off"), N_("Every round is played to its end.")),
    Choice(
        True,
        N_("On"),
        N_(
            "The landlord, or all the peasants together, may give up at the multiplier so far. "
            "A spring that could still happen counts."
        ),
    ),
)

_NEEDS_ONE_DECK = Need(
    "players",
    (3, 2),
    N_("Wild cards cannot be combined with %(players)s players (wild=true, players=%(players)s)."),
)
_NEEDS_WILD = Need(
    "wild", (True,), N_("A second wild needs a first one (second_wild=true, wild=false).")
)
_NEEDS_DOUBLING = Need(
    "doubling",
    (True,),
    N_("Super doubling needs doubling (super_doubling=true, doubling=false)."),
)

OPTIONS = (
    Option("players", N_("Players"), _PLAYERS),
    Option("landlord", N_("Choosing the landlord"), _LANDLORD),
    Option("wild", N_("Wild cards"), _WILD, needs=(_NEEDS_ONE_DECK,)),
    Option("second_wild", N_("Second wild"), _SECOND_WILD, needs=(_NEEDS_WILD,)),
    Option("doubling", N_("Doubling"), _DOUBLING),
    Option("super_doubling", N_("Super doubling"), _SUPER_DOUBLING, needs=(_NEEDS_DOUBLING,)),
    Option("open_hand", N_("Open hand"), _OPEN_HAND),
    Option("cap", N_("Multiplier cap"), _CAP),
    Option("kickers", N_("Kickers"), _KICKERS),
    Option("shuffle", N_("Shuffle"), _SHUFFLE),
    Option("concede", N_("Giving up"), _CONCEDE),
)

PRESETS = (
    Preset("classic", N_("Classic"), N_("Three players bid 1 to 3 points to be landlord."), {}),
    Preset(
        "rob",
        N_("Rob the landlord"),
        N_("Call, then rob. Each rob doubles the multiplier."),
        {"landlord": "rob"},
    ),
    Preset(
        "happy",
        N_("High stakes"),
        N_("Robbing, doubling and an open hand, capped at ×64."),
        {"landlord": "rob", "doubling": True, "open_hand": True, "cap": 64},
    ),
    Preset(
        "wild",
        N_("Wild cards"),
        N_("One face is wild in each round, so bombs are many."),
        {"wild": True},
    ),
    Preset(
        "two_wilds",
        N_("Two wilds"),
        N_("Two faces are wild, and the longer bomb wins."),
        {"wild": True, "second_wild": True},
    ),
    Preset(
        "no_shuffle",
        N_("No shuffle"),
        N_("Cards of a face tend to stay together, so a deal has several bombs."),
        {"shuffle": "clumped"},
    ),
    Preset(
        "two",
        N_("Two players"),
        N_("Head to head. The more you rob, the more cards the peasant may keep."),
        {"players": 2, "landlord": "rob"},
    ),
    Preset(
        "four",
        N_("Four players"),
        N_("Two decks, one against three, and bombs of up to eight cards."),
        {"players": 4},
    ),
)
