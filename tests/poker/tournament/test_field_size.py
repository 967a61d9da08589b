from random import Random

from games.poker.tournament.field_size import TableSeen, players_left

AVERAGES = [1000, 1100, 900, 2500, 2000, 5000, 10000]
TABLES = [TableSeen(6, 6 * average) for average in AVERAGES]


def test_it_follows_the_average_stack_and_never_rises():
    assert players_left(TABLES, 200_000, {}, 200) == [200, 200, 200, 89, 89, 40, 20]


def test_a_known_figure_is_kept_and_moves_its_neighbours():
    assert players_left(TABLES, 200_000, {5: 60}, 200)[4:] == [124, 60, 30]


def test_a_table_with_every_chip_is_the_last():
    assert players_left([TableSeen(6, 50_000), TableSeen(6, 60_000)], 60_000, {}, 100) == [11, 6]


def test_whatever_the_tables_it_never_rises_and_seats_everyone():
    random = Random(3)
    for _ in range(200):
        tables = [TableSeen(random.randint(2, 9), random.randint(5, 900)) for _ in range(12)]
        known = {random.randrange(6): random.randint(50, 99), 8: random.randint(9, 50)}
        left = players_left(tables, 1000, known, 100)
        assert left == sorted(left, reverse=True)
        assert all(table.seats <= count <= 100 for table, count in zip(tables, left, strict=True))
        assert {index: left[index] for index in known} == known
