import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bubble", "0010_drop_two_option_figures")]

    operations = [
        migrations.AddField(
            model_name="importedhand",
            name="bounty_elsewhere",
            field=models.FloatField(help_text="Typed: the other tables' average.", null=True),
        ),
        migrations.CreateModel(
            name="PlayedDecision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decisions",
                        to="bubble.importedhand",
                    ),
                ),
                (
                    "turn",
                    models.PositiveSmallIntegerField(
                        help_text="How many times the hero had acted already."
                    ),
                ),
                ("spot", models.JSONField(help_text="As far as the history gives it.")),
                (
                    "option",
                    models.CharField(
                        help_text="What the hero did, as the engine has it.", max_length=6
                    ),
                ),
                (
                    "answer",
                    models.CharField(help_text="The same, as its question has it.", max_length=5),
                ),
                ("position", models.CharField(default="", max_length=5)),
                (
                    "question",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="bubble.question",
                    ),
                ),
                (
                    "loss",
                    models.FloatField(
                        help_text="In prize money, or else in big blinds.", null=True
                    ),
                ),
                (
                    "is_counted",
                    models.BooleanField(default=False, help_text="Whether accuracy goes by it."),
                ),
                (
                    "is_estimate",
                    models.BooleanField(default=False, help_text="If so, it counts in no total."),
                ),
            ],
            options={
                "ordering": ["turn"],
                "constraints": [
                    models.UniqueConstraint(fields=("hand", "turn"), name="one_per_turn")
                ],
            },
        ),
    ]
