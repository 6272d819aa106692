"""Which picture each member has. No two people at the party look the same."""

from collections import Counter

from game.party.state import Member, Room

ANIMALS = 24  # the pages draw an avatar as the animal `avatar % ANIMALS`, in one of ten colours
AVATARS = 10 * ANIMALS


def wearer_of(room: Room, avatar: int, but: Member) -> Member | None:
    """The other person at the party who looks like that."""
    people = (one for one in room.members if not one.bot and one.id != but.id)
    return next((one for one in people if one.avatar == avatar and _is_around(one)), None)


def kept_or_free(room: Room, member: Member) -> int:
    """The avatar of someone who is back: their own, unless another has taken it meanwhile."""
    taken = not _is_around(member) and wearer_of(room, member.avatar, but=member)
    return free_avatar(room, bot=False) if taken else member.avatar


def free_avatar(room: Room, *, bot: bool) -> int:
    """One of the animal that the fewest have. Bots are robots, and have numbers of their own."""
    alike = [one for one in room.members if one.bot == bot]
    for rivals in (alike, [one for one in alike if _is_around(one)]):
        if free := set(range(AVATARS)) - {one.avatar for one in rivals}:
            alike_count = Counter(one.avatar % ANIMALS for one in rivals)
            return min(free, key=lambda avatar: (alike_count[avatar % ANIMALS], avatar))
    return 0


def _is_around(member: Member) -> bool:
    return member.in_room and member.presence != "gone"
