from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_matches")]

    operations = [
        migrations.CreateModel(
            name="ScreenRow",
            fields=[
                ("code", models.CharField(max_length=6, primary_key=True, serialize=False)),
                ("secret", models.CharField(max_length=64)),
                ("shown_ms", models.BigIntegerField()),
                ("destination", models.CharField(default="", max_length=64)),
            ],
            options={"db_table": "paizhuo_screen"},
        ),
    ]
