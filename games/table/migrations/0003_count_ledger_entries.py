from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Coalesce


def count_entries(apps: Apps, schema_editor: object) -> None:
    entries = apps.get_model("table", "LedgerEntry").objects.filter(player=models.OuterRef("pk"))
    counts = entries.values("player").annotate(count=models.Count("pk")).values("count")
    apps.get_model("table", "Player").objects.update(
        entry_count=Coalesce(models.Subquery(counts), 0)
    )


class Migration(migrations.Migration):
    dependencies = [("table", "0002_token_offers_and_sign_out")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="entry_count",
            field=models.PositiveBigIntegerField(default=0, help_text="The ledger's length."),
        ),
        migrations.RunPython(count_entries, migrations.RunPython.noop),
    ]
