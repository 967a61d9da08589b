from games.table import apps


class HandsConfig(apps.PlayersConfig):
    default = True
    name = "games.hands"
    kept_work = ("tournaments",)

    def ready(self) -> None:
        from games.bubble.study import progress
        from games.hands.progress import played_decisions

        progress.SOURCES.append(played_decisions)
