"""These models now belong to the hand review's app. No table changes."""

from django.db import migrations

MOVED = ["PlayedDecision", "ImportedHand", "PrizeStructure", "Tournament"]


class Migration(migrations.Migration):
    dependencies = [("bubble", "0014_tidy_tournaments")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel(name) for name in MOVED]
        )
    ]
