import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_tables")]

    operations = [
        migrations.CreateModel(
            name="MatchRow",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="rooms.roomrow",
                    ),
                ),
            ],
            options={"db_table": "paizhuo_match"},
        ),
    ]
