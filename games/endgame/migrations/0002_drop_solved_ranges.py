from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("endgame", "0001_initial")]

    operations = [migrations.RemoveField(model_name="endgame", name="ranges")]
