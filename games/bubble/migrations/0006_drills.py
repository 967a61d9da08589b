import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bubble", "0005_counted_hands"),
        ("table", "0004_expect_whole_runs"),
    ]

    operations = [
        migrations.CreateModel(
            name="Drill",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="table.player",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="A chapter, or a key of `labels.DRILLS`.", max_length=20
                    ),
                ),
                (
                    "to_deal",
                    models.PositiveSmallIntegerField(
                        help_text="New questions that are still to come."
                    ),
                ),
                ("filters", models.JSONField(help_text="For those, outside the course.")),
                ("started_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="preferences",
            name="passed",
            field=models.JSONField(default=list, help_text="Chapters of the course."),
        ),
        migrations.AddField(
            model_name="question",
            name="situation",
            field=models.CharField(default="", help_text="As the quiz's filter.", max_length=8),
        ),
        migrations.AddField(
            model_name="question",
            name="drill",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="questions",
                to="bubble.drill",
            ),
        ),
    ]
