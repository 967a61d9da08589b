from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bubble", "0004_doubts")]

    # The migration before this one queued every decision, and grading fills the column in.
    operations = [
        migrations.AddField(
            model_name="importedhand",
            name="is_counted",
            field=models.BooleanField(default=False, help_text="Whether accuracy goes by it."),
        ),
    ]
