import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="RoomRow",
            fields=[
                ("code", models.CharField(max_length=6, primary_key=True, serialize=False)),
                ("version", models.BigIntegerField()),
                ("snapshot", models.BinaryField()),
                ("updated_ms", models.BigIntegerField()),
            ],
            options={
                "db_table": "paizhuo_room",
            },
        ),
        migrations.CreateModel(
            name="AdjustmentRow",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={
                "db_table": "paizhuo_adjustment",
            },
        ),
        migrations.CreateModel(
            name="MembershipRow",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("guest", models.CharField(max_length=64)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={
                "db_table": "paizhuo_membership",
                "constraints": [
                    models.UniqueConstraint(fields=("guest", "room"), name="membership_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="RoundRow",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("number", models.IntegerField()),
                ("data", models.BinaryField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={
                "db_table": "paizhuo_round",
                "constraints": [
                    models.UniqueConstraint(fields=("room", "number"), name="round_once")
                ],
            },
        ),
    ]
