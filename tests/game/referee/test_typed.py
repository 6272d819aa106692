from random import Random

import pytest

from game.cards import DECK, FACES, JOKERS
from game.referee.typed import LONGEST_TEXT, read_cards, read_faces
from game.refusal import Refusal
from tests.support.rounds import refusal_of


@pytest.mark.parametrize(
    "text",
    [
        "AS TH",
        "as10h",
        "A♠10♥",
        "♠A♥10",
        "♠ A ♥ 10",
        "A ♠ 10 ♥",
        "A♠\ufe0f, ♥\ufe0fT",
        "黑桃A、红桃10",
        "黑桃 a，红心 10",
        "A黑桃10红桃",
        "ＡＳ\u3000１０ｈ",
        "\ufeffAS\tTH\r\n",
        "SA H10",
        "ace of spades, ten of hearts",
    ],
)
def test_every_spelling_gives_the_same_cards(text):
    assert read_cards(text) == ("AS", "TH")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("10jqka", "T J Q K A"),
        ("小王大王", "BJ RJ"),
        ("br", "BJ RJ"),
        ("BJRJ", "BJ RJ"),
        ("B J", "BJ J"),
        ("JJJBJ", "J J J BJ"),
        ("5黑桃A", "5 AS"),
        ("5 ♠A", "5 AS"),
        ("5♠A", "5S A"),
        ("小王♠A", "BJ AS"),
    ],
)
def test_jokers_and_cards_without_suits(text, cards):
    assert read_cards(text) == tuple(cards.split())


SAID = {
    "BJ RJ": [
        "王炸",
        "火箭",
        "双王",
        "一对王",
        "大小王",
        "rocket",
        "Small joker, big joker",
        "both jokers",
        "black joker red joker",
    ],
    "A A": ["对A", "一对尖", "對a", "对子 A", "两个A", "俩尖儿", "对AA", "A一对", "a pair of aces"],
    "2 2": [
        "对二",
        "对2",
        "2个2",
        "两张小二",
        "pair of 2s",
        "pair of twos",
        "two deuces",
        "对 2 2",
    ],
    "T T": ["对10", "对十", "对1010"],
    "RJ RJ": ["对大王"],
    "K K K 5 5": [
        "三个K带一对5",
        "3个老K带对五",
        "仨凯带俩5",
        "KKK+55",
        "三带二：KKK55",
        "三带一对 KKK 55",
        "三个 K K K 带 对 5 5",
        "three kings and two fives",
        "three kings with a pair of 5s",
    ],
    "3 3 3 2": ["三个三带二", "三条3带一张2", "333-2", "三带一 3332", "333带单2"],
    "3 3 3 4 4 4 2 5": ["333444+25", "飞机34带25", "飞机333444带2和5", "三个3三个4带2、5"],
    "3 3 4 4 5 5": ["对3对4对5", "对三对四对五", "连对345", "连对3到5", "连对3-5", "三连对334455"],
    "4 4 4 4 5 5 6 6": ["四个4带两对56", "4444带2对5 6", "四带两对 4444 55 66"],
    "5 5 5 5": ["炸弹5", "5炸", "四个五", "炸弹5555", "5555炸弹", "炸弹 5 5 5 5"],
    "J Q K A": ["勾圈凯尖", "钩 皮蛋 老K 尖儿", "jack queen king ace"],
    "T J Q K A": ["10到A", "顺子10-A", "十至尖", "10～A", "10-J-Q-K-A", "[10 J Q + K A]。"],
    "5 5 K K K": ["5一对 KKK"],
    "KS KH": ["对K♠ K♥"],
    "A 2 3 4 5": ["A到5", "ace two three four five", "\u202aA 2 3 4 5\u202c"],
    "4 BJ RJ": ["4王炸"],
    "K 3": ["K-3"],
}


@pytest.mark.parametrize(
    ("text", "cards"), [(text, cards) for cards in SAID for text in SAID[cards]]
)
def test_cards_are_read_as_players_say_them(text, cards):
    assert read_cards(text) == tuple(cards.split())


def test_with_two_decks_the_rocket_is_all_four_jokers():
    assert read_cards("王炸", DECK * 2) == read_cards("天王炸") == ("BJ", "BJ", "RJ", "RJ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No cards"),
        (" ,、", "No cards"),
        ("3 4 x 5", '"X"'),
        ("三带二", "No cards"),
        ("王", "which joker"),
        ("K joker", "which joker"),
        ("3 triple 4", '"TRIPLE"'),
        ("对KKK", '"对KKK"'),
        ("5555炸44", '"炸44"'),
        ("三个K带一对", '"一对"'),
        ("7到3", '"到3"'),
        ("3..7", '"..7"'),
        ("1 0", '"1"'),
        ("A♠♠", '"♠"'),
        ("小王♠", '"♠"'),
        ("3\x1b[2J", "\\u001b"),
        ("3" * (LONGEST_TEXT + 1), "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_named(text, cause):
    assert cause in str(refusal_of(read_cards, text))


def test_a_face():
    assert [read_faces(text) for text in ("10", "t", " ７ ")] == ["T", "T", "7"]
    assert [read_faces(text) for text in ("10,k", "10K", "１０， Ｋ", "T K")] == ["TK"] * 4
    assert "not a face" in str(refusal_of(read_faces, "B"))


def test_any_hand_comes_back_from_any_spelling():
    random = Random(1)
    signs = dict(zip("SHCD", "♠♥♣♦", strict=True))
    names = {"S": "黑桃", "H": "红桃", "C": "梅花", "D": "方块"}
    spellings = [
        lambda face, suit: face + suit.lower(),
        lambda face, suit: face + signs[suit],
        lambda face, suit: signs[suit] + face,
        lambda face, suit: names[suit] + face,
    ]
    for _ in range(2000):
        cards = tuple(random.sample(DECK, random.randint(1, 20)))
        spell, ten = random.choice(spellings), random.choice(["10", "T", "１０"])
        words = [c if c in JOKERS else spell(c[0].replace("T", ten), c[1]) for c in cards]
        assert read_cards(random.choice(["", " ", "，", ", "]).join(words)) == cards


def test_any_text_gives_cards_or_one_printable_line():
    random, outcomes = Random(2), set()
    pieces = [*FACES, *"SHCDBR01♠♥ ,%", "10", "黑桃", "黑", "小王", "\0", "\n", "\udc80", "ß", "㍿"]
    pieces += [*"对三个带到炸王-", "飞机", "连对"]
    for _ in range(5000):
        try:
            cards = read_cards("".join(random.choices(pieces, k=random.randint(0, 8))))
            assert set(cards) <= {*DECK, *FACES}
            outcomes.add("read")
        except Refusal as refusal:
            outcomes.add("refused" if str(refusal).isprintable() else str(refusal))
    assert outcomes == {"read", "refused"}
