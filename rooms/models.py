"""The database's rows. Each holds JSON that `game` wrote, and only `rooms.store` changes them."""

from django.db import models

CODE_LENGTH = 6


class RoomRow(models.Model):
    """A room. Every change raises `version` here, whichever rows it writes."""

    code = models.CharField(primary_key=True, max_length=CODE_LENGTH)
    version = models.BigIntegerField()
    snapshot = models.BinaryField()  # all but its tables
    snapshot_version = models.BigIntegerField(default=0)  # at which `snapshot` was last written
    # Not indexed: it changes with every move, and only pruning looks for it.
    updated_ms = models.BigIntegerField()

    class Meta:
        db_table = "paizhuo_room"

    def __str__(self) -> str:
        return f"{self.code} at version {self.version}"


class TableRow(models.Model):
    """A table, hands and the next deal's secret included. The room says which are still open."""

    id = models.BigAutoField(primary_key=True)
    room = models.ForeignKey(RoomRow, models.CASCADE, db_index=False, related_name="tables")
    number = models.IntegerField()
    version = models.BigIntegerField()  # the room's, when this row was last written
    snapshot = models.BinaryField()

    class Meta:
        db_table = "paizhuo_table"
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="table_once")]

    def __str__(self) -> str:
        return f"table {self.number}"


class MoveRow(models.Model):
    """A move that was made since its table's row was written, if its `version` is the higher.

    The next round writes over these rows. That touches one page of the database, where adding and
    deleting rows would touch several, and a table never has more of them than its longest round.
    """

    pk = models.CompositePrimaryKey("room", "table_number", "position")
    room = models.ForeignKey(RoomRow, models.CASCADE, db_index=False, related_name="moves")
    table_number = models.IntegerField()
    position = models.IntegerField()  # in its round
    version = models.BigIntegerField()  # the room's
    data = models.BinaryField()

    class Meta:
        db_table = "paizhuo_move"

    def __str__(self) -> str:
        return f"move {self.position} at table {self.table_number}"


class RoundRow(models.Model):
    """An ended round. `data` is its record."""

    id = models.BigAutoField(primary_key=True)
    room = models.ForeignKey(RoomRow, models.CASCADE, db_index=False, related_name="rounds")
    position = models.IntegerField()  # among all the room's rounds, in the order that they ended
    table_number = models.IntegerField(default=1)
    number = models.IntegerField()  # among that table's
    data = models.BinaryField()

    class Meta:
        db_table = "paizhuo_round"
        constraints = [
            models.UniqueConstraint(fields=["room", "table_number", "number"], name="round_once"),
            models.UniqueConstraint(fields=["room", "position"], name="position_once"),
        ]

    def __str__(self) -> str:
        return f"round {self.number}"


class AdjustmentRow(models.Model):
    """A host's change to the scores. Ids rise in the order made."""

    id = models.BigAutoField(primary_key=True)
    room = models.ForeignKey(RoomRow, models.CASCADE, related_name="adjustments")
    data = models.BinaryField()

    class Meta:
        db_table = "paizhuo_adjustment"

    def __str__(self) -> str:
        return f"adjustment {self.id}"


class MatchRow(models.Model):
    """A match that has ended, with its standings. Ids rise in the order of ending."""

    id = models.BigAutoField(primary_key=True)
    room = models.ForeignKey(RoomRow, models.CASCADE, related_name="matches")
    data = models.BinaryField()

    class Meta:
        db_table = "paizhuo_match"

    def __str__(self) -> str:
        return f"match {self.id}"


class MembershipRow(models.Model):
    """A guest once became a member of a room. The room's snapshot says whether they still are."""

    id = models.BigAutoField(primary_key=True)
    guest = models.CharField(max_length=64)
    room = models.ForeignKey(RoomRow, models.CASCADE, related_name="memberships")

    class Meta:
        db_table = "paizhuo_membership"
        constraints = [models.UniqueConstraint(fields=["guest", "room"], name="membership_once")]

    def __str__(self) -> str:
        return f"membership {self.id}"


class ScreenRow(models.Model):
    """A TV that shows a code, and waits to be sent a room. It is kept for minutes."""

    code = models.CharField(primary_key=True, max_length=CODE_LENGTH)
    secret = models.CharField(max_length=64)  # the TV's own: anyone nearby can read its code
    shown_ms = models.BigIntegerField()
    destination = models.CharField(max_length=64, default="")  # a path, once a room is sent

    class Meta:
        db_table = "paizhuo_screen"

    def __str__(self) -> str:
        return f"screen {self.code}"
