from django.apps.registry import Apps
from django.db import migrations, models


def grade_imported_hands_again(apps: Apps, schema_editor: object) -> None:
    decisions = apps.get_model("bubble", "ImportedHand").objects.exclude(answer="")
    decisions.update(is_pending=True, left_out="")
    # The first release's hands have no estimate of the players left until they are staged.
    apps.get_model("bubble", "Tournament").objects.update(is_staged=False)


class Migration(migrations.Migration):
    dependencies = [("bubble", "0003_whole_hands_and_stages")]

    operations = [
        migrations.AddField(
            model_name="question",
            name="doubts",
            field=models.JSONField(default=dict, help_text="The gains without each assumption."),
        ),
        migrations.RunPython(grade_imported_hands_again, migrations.RunPython.noop),
    ]
