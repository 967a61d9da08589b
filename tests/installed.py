"""Plays every game on an installed `glasshouse` command, whose path is the argument."""

import re
import sys
import tempfile

from tests.servers import Player, Server


def play_on(server):
    player = Player(server, headers={"Accept-Language": "es"})
    assert player.keno().status == player.hilo().status == 303
    assert player.post("/bubble/deal/", head=player.head("bubble"), salt="s").status == 303
    assert player.post("/bubble/answer/", head=player.head("bubble"), answer="fold").status == 303
    pages = "".join(player.get(f"/{game}/").text for game in ("hilo", "keno", "bubble", "endgame"))
    assert "Burbuja" in pages
    assert "Coincide" in player.get("/translations/es.js").text
    for address in {*re.findall(r'"(/static/[^"]+)"', pages), "/verify/offline.html"}:
        assert player.get(address).status == 200, address
    assert len(player.receipts()) == 2
    assert player.post("/endgame/deal/", **player.endgame_terms()).status == 303


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder, program=sys.argv[1:]) as started:
        play_on(started)
    print(f"{sys.argv[1]} serves every game")
