import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.poker.equity import board_rank_builder, board_ranks, matchups, triple_builder, triples


@pytest.mark.parametrize(
    ("builder", "shipped"), [(triple_builder, triples), (board_rank_builder, board_ranks)]
)
def test_a_short_build_is_laid_out_like_the_shipped_table(builder, shipped, tmp_path):
    progress = []
    builder.build(tmp_path / "table.npz", progress.append, rounds=1)
    with np.load(tmp_path / "table.npz") as built, np.load(shipped.TABLE_PATH) as table:
        assert {key: built[key].shape for key in built} == {key: table[key].shape for key in table}
        assert built["step"] == table["step"]
    assert progress == [1]


def test_the_command_refuses_a_missing_folder_before_it_starts(tmp_path):
    with pytest.raises(CommandError, match="a folder that exists"):
        call_command("build_equity_table", "triples", output=tmp_path / "missing" / "table.npz")


def test_the_shipped_tables_come_to_under_five_megabytes():
    paths = [table.TABLE_PATH for table in (matchups, triples, board_ranks)]
    assert sum(path.stat().st_size for path in paths) < 5_000_000
