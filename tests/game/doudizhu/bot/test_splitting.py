import pytest

from game.doudizhu.bot.counting import count_faces
from game.doudizhu.bot.splitting import split_hands


@pytest.mark.parametrize(
    ("hand", "decks", "plays"),
    [
        ("", 1, 0),
        ("3456", 1, 4),
        ("34567", 1, 1),
        ("JQKA2", 1, 5),
        ("3455667789", 1, 2),
        ("33445", 1, 3),
        ("334455", 1, 1),
        ("3334449J", 1, 1),
        ("3339JBR", 1, 3),
        ("3339", 2, 2),
        ("33399", 2, 1),
        ("3BBRR", 2, 2),
        ("3333334567", 2, 5),
    ],
)
def test_fewest_plays(hand, decks, plays):
    assert split_hands(count_faces([hand], None), decks).plays.tolist() == [plays]


def test_a_hand_splits_alike_alone_and_among_others():
    hands = count_faces(["3455667789", "334455J", "3455667789", "B"], None)
    together = split_hands(hands, 1).loose.tolist()
    assert together == [split_hands(hand[None], 1).loose[0].tolist() for hand in hands]
