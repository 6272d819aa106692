"""Niu's options, presets and names, as people read them."""

from game.options import Choice, Need, Option, Preset
from game.text import N_

BASICS = (N_("Everyone gets five cards, and the better hand wins. No card is played or changed."),)

KINDS = {
    "none": N_("No niu"),
    "niu1": N_("Niu 1"),
    "niu2": N_("Niu 2"),
    "niu3": N_("Niu 3"),
    "niu4": N_("Niu 4"),
    "niu5": N_("Niu 5"),
    "niu6": N_("Niu 6"),
    "niu7": N_("Niu 7"),
    "niu8": N_("Niu 8"),
    "niu9": N_("Niu 9"),
    "niuniu": N_("Niu Niu"),
    "pair": N_("Niu with a pair"),
    "ace_picture": N_("Ace and picture"),
    "straight": N_("Straight Niu"),
    "five_flower": N_("Five Flowers"),
    "flush": N_("Flush Niu"),
    "full_house": N_("Full House Niu"),
    "bomb": N_("Bomb"),
    "five_small": N_("Five Small"),
    "straight_flush": N_("Straight Flush"),
}

_BANKER = (
    Choice(
        "none", N_("No banker"), N_("The best hand wins its multiplier from each of the others.")
    ),
    Choice(
        "grab_seen",
        N_("Look and grab"),
        N_("See four cards, then grab the bank or bet. Points: grab × bet × hand."),
    ),
    Choice(
        "grab_blind",
        N_("Blind grab"),
        N_("Grab the bank and bet before seeing any card. Points: grab × bet × hand."),
    ),
    Choice(
        "rotate",
        N_("Rotating banker"),
        N_("The bank moves on one seat each round. Bets are blind. Points: bet × hand."),
    ),
    Choice(
        "fixed",
        N_("Fixed banker"),
        N_("The first seat keeps the bank. Bets are blind. Points: bet × hand."),
    ),
    Choice(
        "niuniu",
        N_("Niu Niu takes the bank"),
        N_("Niu Niu or better wins the bank. Bets are blind. Points: bet × hand."),
    ),
)
_PAYOUTS = (
    Choice(
        "classic",
        N_("Classic"),
        N_("Niu 7 and 8 count ×2, Niu 9 ×3 and Niu Niu ×4. Lower hands count ×1."),
    ),
    Choice("low", N_("Gentle"), N_("Niu 7 to 9 count ×2, Niu Niu ×3, the rest ×1.")),
)
_SPECIALS = (
    Choice(
        True,
        N_("On"),
        N_(
            "Above Niu Niu: Five Flowers (all J, Q, K) ×5, a bomb (four alike) ×6, "
            "and Five Small (each under 5, at most 10 in all) ×8."
        ),
    ),
    Choice(False, N_("Off"), N_("Niu Niu is the best hand there is.")),
)
_JOKERS = (
    Choice(False, N_("Off"), N_("The jokers stay out of the deck.")),
    Choice(True, N_("On"), N_("A joker stands for whichever face makes the best hand.")),
)
_THREE_SIX = (
    Choice(False, N_("Off"), N_("A 3 is a 3, and a 6 is a 6.")),
    Choice(True, N_("On"), N_("A 3 may count as 6 and a 6 as 3, except toward a special hand.")),
)
_DECKS = (
    Choice(1, N_("One deck"), N_("One deck, for 2 to 10 players.")),
    Choice(2, N_("Two decks"), N_("Two decks, for 2 to 20 players. A banker wins an exact tie.")),
)
_MORE_SPECIALS = (
    Choice(False, N_("Off"), N_("Straights, flushes and full houses are nothing special.")),
    Choice(
        True,
        N_("On"),
        N_("Also above Niu Niu: a straight ×5, a flush or full house ×6, a straight flush ×10."),
    ),
)
_NGAU = (
    Choice(False, N_("Off"), N_("The two cards beside a niu count only by their last digit.")),
    Choice(
        True,
        N_("On"),
        N_(
            "Niu Niu counts ×2. Above it: a niu with a pair ×3, "
            "a niu with ♠A and a J, Q or K ×5, and Five Flowers ×7."
        ),
    ),
)
_FIND = (
    Choice(False, N_("Off"), N_("Your phone names your hand for you.")),
    Choice(
        True,
        N_("On"),
        N_("You pick the three cards yourself, and a missed niu counts as none."),
    ),
)

_NEEDS_SPECIALS = Need(
    "specials",
    (True,),
    N_("More special hands need the first three (more_specials=true, specials=false)."),
)
_NOT_WITH_NGAU = Need(
    "ngau",
    (False,),
    N_("The Ngau ranking replaces the special hands (more_specials=true, ngau=true)."),
)

OPTIONS = (
    Option("banker", N_("Banker"), _BANKER),
    Option("ngau", N_("Ngau ranking"), _NGAU),
    Option("payouts", N_("Hand multipliers"), _PAYOUTS, replaced_by="ngau"),
    Option("specials", N_("Special hands"), _SPECIALS, replaced_by="ngau"),
    Option(
        "more_specials",
        N_("More special hands"),
        _MORE_SPECIALS,
        needs=(_NEEDS_SPECIALS, _NOT_WITH_NGAU),
    ),
    Option("jokers", N_("Wild jokers"), _JOKERS),
    Option("three_six", N_("3 and 6 swap"), _THREE_SIX),
    Option("decks", N_("Decks"), _DECKS),
    Option("find", N_("Find your own niu"), _FIND),
)

PRESETS = (
    Preset("showdown", N_("Showdown"), N_("No banker and no bets. The best hand wins."), {}),
    Preset(
        "grab_seen",
        N_("Look and grab"),
        N_("See four cards, grab the bank or bet, then turn the fifth."),
        {"banker": "grab_seen"},
    ),
    Preset(
        "grab_blind",
        N_("Blind grab"),
        N_("Grab the bank and bet before you see a card."),
        {"banker": "grab_blind"},
    ),
    Preset(
        "rotate",
        N_("Rotating banker"),
        N_("Everyone banks in turn, and the others bet blind."),
        {"banker": "rotate"},
    ),
    Preset(
        "fixed",
        N_("Fixed banker"),
        N_("One player banks all evening, and the others bet blind."),
        {"banker": "fixed"},
    ),
    Preset(
        "niuniu",
        N_("Niu Niu takes the bank"),
        N_("The banker stays until someone gets Niu Niu or better."),
        {"banker": "niuniu"},
    ),
    Preset(
        "jokers",
        N_("Wild jokers"),
        N_("Look and grab, with jokers that stand for any face."),
        {"banker": "grab_seen", "jokers": True},
    ),
    Preset(
        "all_specials",
        N_("All special hands"),
        N_("Look and grab, with straights, flushes and full houses above Niu Niu."),
        {"banker": "grab_seen", "more_specials": True},
    ),
    Preset(
        "ngau",
        N_("3 and 6 swap"),
        N_("Everyone banks in turn, and 3 and 6 count as each other."),
        {"banker": "rotate", "three_six": True},
    ),
    Preset(
        "full_ngau",
        N_("Malaysian Ngau"),
        N_("Everyone banks in turn, 3 and 6 swap, and a niu with a pair beats Niu Niu."),
        {"banker": "rotate", "three_six": True, "ngau": True},
    ),
    Preset(
        "find",
        N_("Find your own niu"),
        N_("Look and grab, and you pick the three cards yourself."),
        {"banker": "grab_seen", "find": True},
    ),
    Preset(
        "party",
        N_("Big party"),
        N_("A showdown with two decks, for up to 20 players."),
        {"decks": 2},
    ),
)
