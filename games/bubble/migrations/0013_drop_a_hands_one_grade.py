from django.db import migrations, models

FIELDS = ("answer", "is_assumed", "question", "loss", "is_counted")


class Migration(migrations.Migration):
    dependencies = [("bubble", "0012_grade_hands_again")]

    operations = [
        *(migrations.RemoveField(model_name="importedhand", name=name) for name in FIELDS),
        migrations.AlterField(
            model_name="importedhand",
            name="table",
            field=models.JSONField(default=dict, help_text="As a spot, before anyone acts."),
        ),
        migrations.AlterField(
            model_name="importedhand",
            name="record",
            field=models.JSONField(help_text="The whole hand, if it was kept.", null=True),
        ),
        migrations.AlterField(
            model_name="prizestructure",
            name="typed",
            field=models.JSONField(help_text="The prizes and the preset, as typed."),
        ),
    ]
