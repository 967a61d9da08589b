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
    # On its own, since PostgreSQL cannot index a table whose rows the same transaction has changed.
    dependencies = [("bubble", "0006_drills")]

    operations = [migrations.RunPython(name_situations, migrations.RunPython.noop)]
