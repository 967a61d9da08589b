from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bubble", "0007_name_situations")]

    operations = [
        migrations.AddField(
            model_name="question",
            name="figures",
            field=models.JSONField(default=dict, help_text="The fields of its verdict."),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="attempt",
            name="figures",
            field=models.JSONField(
                default=dict, help_text="The verdict that graded it, which never changes."
            ),
            preserve_default=False,
        ),
    ]
