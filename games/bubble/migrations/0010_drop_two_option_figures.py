from django.db import migrations

FIELDS = ("ranges", "kind", "gain", "stack_value", "either_way", "doubts")


class Migration(migrations.Migration):
    dependencies = [("bubble", "0009_keep_given_grades")]

    operations = [
        *(migrations.RemoveField(model_name="question", name=name) for name in FIELDS),
        migrations.RemoveField(model_name="attempt", name="loss_share"),
    ]
