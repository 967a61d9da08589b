from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('table', '0004_expect_whole_runs'),
    ]

    operations = [
        migrations.CreateModel(
            name='DeletedToken',
            fields=[
                ('digest', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('mark', models.CharField(db_index=True, help_text="The wallet's.", max_length=16)),
                ('deleted_on', models.DateField(auto_now_add=True)),
            ],
        ),
        migrations.AddField(
            model_name='player',
            name='was_reminded',
            field=models.BooleanField(default=False, help_text='To make a recovery code.'),
        ),
    ]
