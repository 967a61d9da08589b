from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models

AT_A_TIME = 500


def figures_of(question: Any) -> dict[str, Any]:
    def gains(all_in: float) -> dict[str, float]:
        return {"fold": 0.0, question.kind: all_in}

    return {
        "gains": gains(question.gain),
        "stack_value": question.stack_value,
        "either_way": question.either_way,
        "doubts": {name: list(map(gains, each)) for name, each in question.doubts.items()},
        "is_estimate": False,
    }


def spot_of(question: Any, game: str | None) -> dict[str, Any]:
    """The endgame and the course were all in or fold by their rules, and stay so. The quiz assumed
    a range for each small raise, which is now solved."""
    spot: dict[str, Any] = question.spot_data
    if game == "endgame" or question.format.startswith("course-"):
        return spot | {"all_in_or_fold": True}
    for action in spot.get("actions", []) if game else []:
        if "to" in action:
            action.pop("range", None)
    return spot


def keep_given_grades(apps: Apps, schema_editor: object) -> None:
    questions = apps.get_model("bubble", "Question").objects
    waiting = questions.defer("ranges").annotate(game=models.F("round__game")).order_by("pk")
    last = 0
    while batch := list(waiting.filter(pk__gt=last)[:AT_A_TIME]):
        for each in batch:
            each.figures, each.spot_data = figures_of(each), spot_of(each, each.game)
        questions.bulk_update(batch, ["figures", "spot_data"])
        last = batch[-1].pk
    given = questions.filter(pk=models.OuterRef("question")).values("figures")
    apps.get_model("bubble", "Attempt").objects.update(figures=models.Subquery(given))


class Migration(migrations.Migration):
    # On its own, since PostgreSQL cannot alter a table whose rows the same transaction has changed.
    dependencies = [("bubble", "0008_room_for_every_option")]

    operations = [migrations.RunPython(keep_given_grades)]
