"""An example of each kind of hand that a table's rules have, of a tie, and of the bank."""

from game.cards import FACES
from game.niu.hands import SUITS_RISING, evaluate
from game.niu.rankings import ranking_for
from game.options import RuleValues
from game.pictures import Example, Picture
from game.text import N_

# Each is of its kind under every ranking that has the kind, and none changes if 3 and 6 swap.
_HANDS = {
    "none": "KS QH 8C 4D AH",
    "niu1": "KS QH TC 2D 9H",
    "niu2": "AH 9S JC 4D 8H",
    "niu3": "KS QH TC 5D 8H",
    "niu4": "2S 8H JC 5D 9H",
    "niu5": "2S 8H QC AD 4H",
    "niu6": "AH 9S KC 2D 4H",
    "niu7": "AH 9S TC 2D 5H",
    "niu8": "2S 8H JC AD 7H",
    "niu9": "AH 9S QC 4D 5H",
    "niuniu": "AH 9S KC 2D 8H",
    "pair": "2S 8H JC 9D 9H",
    "ace_picture": "2S 8H TC AS KH",
    "straight": "7S 8H 9C TD JH",
    "five_flower": "JS JH QC QD KH",
    "flush": "2H 5H 8H JH KH",
    "full_house": "8S 8H 8C KD KH",
    "bomb": "7S 7H 7C 7D KH",
    "five_small": "AS AH 2C 2D 4H",
    "straight_flush": "7S 8S 9S TS JS",
}


def pictures(rules: RuleValues) -> list[Picture]:
    def example(hand: str, label: str = "") -> Example:
        found = evaluate(tuple(hand.split()), rules)
        order = (*found.three, *found.two) or range(len(found.cards))
        cards = tuple(found.cards[at] for at in order)
        return Example(cards, label, found.kind, len(found.three), found.pays)

    kinds = Picture(
        N_("The hands, from low to high"),
        N_(
            "Three cards that add up to 10, 20 or 30 make a niu. "
            "The other two count by their last digit. An ace is 1, and J, Q and K are 10."
        ),
        tuple(example(_HANDS[kind]) for kind in ranking_for(rules).pays(rules)),
    )
    tie = Picture(
        N_("Two hands of one kind"),
        N_("The higher top card wins, and then its suit."),
        (
            Example(
                tuple(face + SUITS_RISING[at % 4] for at, face in enumerate(FACES)),
                N_("From low to high"),
            ),
            Example(tuple("K" + suit for suit in SUITS_RISING), N_("Suits, from low to high")),
            example("2S 8H KC AD 7H", N_("Wins by its K")),
            example("2H 8S QC AH 7D", N_("Loses")),
        ),
    )
    bank = Picture(
        N_("The banker"),
        N_(
            "One player is the banker, and meets each of the others alone. "
            "Their hands never meet each other."
        ),
        (
            example(_HANDS["niu5"], N_("Banker")),
            example(_HANDS["niu7"], N_("Wins from the banker")),
            example("KS JH TD 5C 8D", N_("Pays the banker")),
        ),
    )
    return [kinds, tie] if rules["banker"] == "none" else [kinds, bank, tie]
