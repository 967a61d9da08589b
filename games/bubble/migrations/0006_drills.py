import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def name_situations(apps: Apps, schema_editor: object) -> None:
    questions = apps.get_model("bubble", "Question").objects
    questions.update(situation=models.F("kind"))
    with_actions = questions.filter(spot_data__has_key="actions")
    for key, actions in list(with_actions.values_list("pk", "spot_data__actions")):
        if not all(action.get("all_in") for action in actions):
            questions.filter(pk=key).update(situation="reshove")
        elif len(actions) > 1:
            questions.filter(pk=key).update(situation="overcall")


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
        migrations.RunPython(name_situations, migrations.RunPython.noop),
    ]
