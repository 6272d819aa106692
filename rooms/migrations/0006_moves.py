import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_one_member_for_good")]

    operations = [
        migrations.CreateModel(
            name="MoveRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "room",
                        "table_number",
                        "position",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("table_number", models.IntegerField()),
                ("position", models.IntegerField()),
                ("version", models.BigIntegerField()),
                ("data", models.BinaryField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={"db_table": "paizhuo_move"},
        ),
    ]
