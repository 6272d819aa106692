"""What players call faces, suits and jokers. Text is in capitals and half width by now."""

from game.cards import BIG_JOKER, SMALL_JOKER


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


def any_of(words: dict[str, str] | dict[str, int]) -> str:
    """A pattern for any of these words, which tries the longer ones first."""
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


FACE_WORDS = _meanings(
    {
        "A": "A 尖 尖儿 尖子 ACE ACES",
        "2": "2 二 小二 老二 TWO TWOS DEUCE DEUCES",
        "3": "3 三 THREE THREES",
        "4": "4 四 FOUR FOURS",
        "5": "5 五 FIVE FIVES",
        "6": "6 六 SIX SIXES",
        "7": "7 七 SEVEN SEVENS",
        "8": "8 八 EIGHT EIGHTS",
        "9": "9 九 NINE NINES",
        "T": "T 10 十 TEN TENS",
        "J": "J 勾 钩 鉤 勾儿 钩儿 丁 丁勾 丁钩 JACK JACKS",
        "Q": "Q 圈 圈儿 蛋 皮蛋 疙瘩 QUEEN QUEENS",
        "K": "K 凯 凱 开 老K 老凯 老开 KING KINGS",
    }
)
SUIT_WORDS = _meanings(
    {
        "S": "S ♠ ♤ 黑桃 葵扇 SPADE SPADES",
        "H": "H ♥ ♡ ❤ 红桃 紅桃 红心 紅心 HEART HEARTS",
        "C": "C ♣ ♧ 梅花 草花 CLUB CLUBS",
        "D": "D ♦ ♢ 方块 方塊 方片 方砖 DIAMOND DIAMONDS",
    }
)
JOKER_WORDS = _meanings({SMALL_JOKER: "BJ B 小王 小鬼 小猫", BIG_JOKER: "RJ R 大王 大鬼 大猫"}) | {
    **dict.fromkeys(("SMALL JOKER", "LITTLE JOKER", "BLACK JOKER"), SMALL_JOKER),
    **dict.fromkeys(("BIG JOKER", "RED JOKER"), BIG_JOKER),
}
NUMBER_WORDS = {
    word: number
    for number, words in enumerate(("1一", "2二两兩", "3三", "4四", "5五", "6六", "7七", "8八"), 1)
    for word in words
}
# What may stand between cards: punctuation, "of" before a suit, and the words for "with".
GAP = r"""(?:[\s,、;。!+/|()\[\]【】"'“”带帶加和\-–—]|\.(?!\.)|WITH|AND|OF)"""
