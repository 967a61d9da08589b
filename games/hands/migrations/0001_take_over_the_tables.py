"""The tables were made by the trainer's migrations, and stay as they are."""

import django.db.models.deletion
from django.db import migrations, models

import games.table.models

MODELS = [
    migrations.CreateModel(
        name='Tournament',
        fields=[
            ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
            ('public_id', models.CharField(default=games.table.models.new_public_id, max_length=32, unique=True)),
            ('room', models.CharField(max_length=20)),
            ('number', models.CharField(max_length=20)),
            ('name', models.CharField(blank=True, max_length=100)),
            ('currency', models.CharField(max_length=3)),
            ('lists_bounties', models.BooleanField(default=False, help_text='Whether its hands give them.')),
            ('typed', models.JSONField(default=dict, help_text='The details as typed, to edit again.')),
            ('details', models.JSONField(default=dict, help_text='The details as understood.')),
            ('summary', models.JSONField(default=dict, help_text='The details that its summary file gave.')),
            ('revision', models.PositiveIntegerField(default=0, help_text='Goes up when a detail changes.')),
            ('is_staged', models.BooleanField(default=True, help_text='Whether the estimates are current.')),
            ('chips_in_play', models.FloatField(help_text='As worked out from the details.', null=True)),
            ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='tournaments', to='table.player')),
        ],
        options={
            'db_table': 'bubble_tournament',
        },
    ),
    migrations.CreateModel(
        name='ImportedHand',
        fields=[
            ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
            ('public_id', models.CharField(default=games.table.models.new_public_id, max_length=32, unique=True)),
            ('number', models.CharField(max_length=50)),
            ('played_at', models.CharField(help_text="By the room's own clock.", max_length=19)),
            ('cards', models.CharField(blank=True, max_length=4)),
            ('record', models.JSONField(help_text='The whole hand, if it was kept.', null=True)),
            ('left_out', models.CharField(blank=True, help_text='Why it is not graded.', max_length=20)),
            ('table', models.JSONField(default=dict, help_text='As a spot, before anyone acts.')),
            ('names', models.JSONField(default=list)),
            ('ranges', models.JSONField(default=dict, help_text="Typed for this hand, by action's number.")),
            ('players_left', models.PositiveIntegerField(help_text='Typed for this hand.', null=True)),
            ('estimate', models.PositiveIntegerField(help_text='Of the players left.', null=True)),
            ('distance', models.FloatField(help_text='From the bubble, over the places paid.', null=True)),
            ('bounties', models.JSONField(default=list, help_text='Typed for this hand, a figure per seat.')),
            ('bounty_elsewhere', models.FloatField(help_text="Typed: the other tables' average.", null=True)),
            ('is_pending', models.BooleanField(default=False)),
            ('missing', models.CharField(blank=True, help_text='Why it has a chip price only.', max_length=20)),
            ('tournament', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='hands', to='hands.tournament')),
        ],
        options={
            'db_table': 'bubble_importedhand',
        },
    ),
    migrations.CreateModel(
        name='PlayedDecision',
        fields=[
            ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
            ('turn', models.PositiveSmallIntegerField(help_text='How many times the hero had acted already.')),
            ('spot', models.JSONField(help_text='As far as the history gives it.')),
            ('option', models.CharField(help_text='What the hero did, as the engine has it.', max_length=6)),
            ('answer', models.CharField(help_text='The same, as its question has it.', max_length=5)),
            ('position', models.CharField(default='', max_length=5)),
            ('loss', models.FloatField(help_text='In prize money, or else in big blinds.', null=True)),
            ('is_counted', models.BooleanField(default=False, help_text='Whether accuracy goes by it.')),
            ('is_estimate', models.BooleanField(default=False, help_text='If so, it counts in no total.')),
            ('hand', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='decisions', to='hands.importedhand')),
            ('question', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='played', to='bubble.question')),
        ],
        options={
            'db_table': 'bubble_playeddecision',
            'ordering': ['turn'],
            'constraints': [models.UniqueConstraint(fields=('hand', 'turn'), name='one_per_turn')],
        },
    ),
    migrations.CreateModel(
        name='PrizeStructure',
        fields=[
            ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
            ('name', models.CharField(max_length=60)),
            ('typed', models.JSONField(help_text='The prizes and the preset, as typed.')),
            ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='structures', to='table.player')),
        ],
        options={
            'db_table': 'bubble_prizestructure',
            'ordering': ['name'],
            'constraints': [models.UniqueConstraint(fields=('player', 'name'), name='one_per_structure')],
        },
    ),
    migrations.AddConstraint(
        model_name='tournament',
        constraint=models.UniqueConstraint(fields=('player', 'room', 'number', 'name'), name='one_per_tournament'),
    ),
    migrations.AddConstraint(
        model_name='importedhand',
        constraint=models.UniqueConstraint(fields=('tournament', 'number', 'played_at'), name='one_per_hand'),
    ),
]


class Migration(migrations.Migration):
    dependencies = [("bubble", "0015_hand_over_imported_hands")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=MODELS)]
