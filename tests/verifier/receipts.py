"""Seeded receipts, honest and altered, and files as people save them."""

import copy
import csv
import io
import json
from random import Random

from games.bubble.questions.choices import Chooser
from games.fair.chain import walk
from games.fair.draws import Draws
from games.hilo import rules as hilo
from games.keno import rules as keno
from games.table.rounds.history import csv_cell, csv_columns

SALTS = ["glasshouse", " a-1 ", "=1+1", "<b>", "007", 'a;"b",c', "año ♠ 🂡", "e\u0301\u2028"]


def keno_details(random, draws):
    picks = random.sample(keno.NUMBERS, random.randint(1, 10))
    stake, level = random.randint(1, 100_000), random.choice(keno.LEVELS)
    return keno.details(keno.Ticket(stake, level, picks, keno.draw_balls(draws)))


def hilo_details(random, draws):
    run = hilo.Run(
        random.randint(1, 100_000), random.randint(9000, 10_000), (hilo.card_at(draws, 0),)
    )
    while not run.ending:
        if random.random() < 0.03:
            return hilo.details(run.voided()) | {"void": True}
        safest = max(run.calls, key=lambda call: len(run.calls[call]))
        move = random.choice([*run.calls, safest, safest, "skip", *["cashout"] * bool(run.wins)])
        run = run.play(move, hilo.card_at(draws, len(run.cards)))
    return hilo.details(run)


def bubble_details(random, draws):
    chooser = Chooser(draws)
    for seat in range(8):
        chooser.index(f"stack {seat}", 400)
    hand = chooser.choose("hand", ["99", "AKo", "A5s", "KQs"])
    answer = {"format": 2, "answer": "raise"} if hand == "A5s" else {"answer": "fold"}
    return {"draws": chooser.record, "spot": {"hand": hand}, **answer}


GAMES = {"keno": keno_details, "hilo": hilo_details, "bubble": bubble_details}


def honest_chain(random, game, rounds, salts=SALTS):
    links = [random.randbytes(32).hex()]
    for _ in range(rounds):
        links.append(walk(links[-1]))
    links.reverse()
    receipts = []
    for number in range(1, rounds + 1):
        draws = Draws(links[number], random.choice(salts), number)
        place = {"anchor": links[0], "round": number, "head": links[number - 1], "link": draws.link}
        receipts.append(
            {"format": 1, "game": game, **place, "salt": draws.salt, **GAMES[game](random, draws)}
        )
    return receipts


def paths_in(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[key], (*path, key))


def value_at(value, path):
    for key in path:
        value = value[key]
    return value


def with_value(receipt, path, value):
    altered = copy.deepcopy(receipt)
    value_at(altered, path[:-1])[path[-1]] = value
    return altered


ODD_VALUES = [
    None,
    True,
    0,
    -1,
    7.0,
    2.5,
    10**9,
    "",
    "7",
    " 0X1 ",
    "1e2",
    "1.005",
    "10h",
    [],
    {},
    [1, 1],
]


PADDING = " \ufeff\x1c\u2003"


def near(random, value):
    """Another value of the same kind."""
    if isinstance(value, bool | int):
        return type(value)(value + random.choice([-1, 1]))
    if isinstance(value, str):
        at = random.choice([index for index, letter in enumerate(value) if letter != "."])
        return value[:at] + random.choice("0123456789".replace(value[at], "")) + value[at + 1 :]
    return (value[:-1] if value else ["skip"]) if isinstance(value, list) else {}


def altered(random, receipt):
    """One value changed in any way at all: a little, to nonsense, or only in its spelling."""
    path = random.choice(list(paths_in(receipt)))
    value = value_at(receipt, path)
    respelled = (
        f"{random.choice(PADDING)}{value.upper()} " if isinstance(value, str) else str(value)
    )
    choices = [near(random, value), near(random, value), random.choice(ODD_VALUES), respelled]
    return with_value(receipt, path, random.choice(choices))


def as_csv(receipts, change=lambda key, cell: cell, **dialect):
    text, columns = io.StringIO(), csv_columns()
    rows = [[change(key, csv_cell(key, each.get(key))) for key in columns] for each in receipts]
    csv.writer(text, **dialect).writerows([columns, *rows])
    return text.getvalue()


def as_european(key, cell):
    if key in ("stake", "rtp", "multiplier", "payout") and cell:
        return cell.rstrip("0").rstrip(".").replace(".", ",")
    return "VERDADERO" if cell == "true" else cell


def as_lines(receipts, end="\n"):
    return end.join(json.dumps(receipt, ensure_ascii=False) for receipt in receipts)


def saved_forms(receipts):
    """Files that must all give the verdict of the clean one."""
    clean = json.dumps(receipts, ensure_ascii=False, indent=2)
    return {
        "bom": clean.encode("utf-8-sig"),
        "utf-16": clean.encode("utf-16"),
        "utf-16 without a bom": clean.encode("utf-16-be"),
        "crlf": clean.replace("\n", "\r\n").encode(),
        "json lines": as_lines(receipts, "\r\n\r\n").encode(),
        "one after another": "\n\n".join(json.dumps(r, indent=1) for r in receipts).encode(),
        "out of order": json.dumps(receipts[::-1]).encode(),
        "each twice": json.dumps(receipts * 2).encode(),
        "csv": as_csv(receipts).encode("utf-8-sig"),
        "semicolons": ("sep=;\n" + as_csv(receipts, as_european, delimiter=";") + ";;;\n").encode(),
        "bars under a title": (
            'My "rounds, March\n\n' + as_csv(receipts, delimiter="|", lineterminator="\r")
        ).encode(),
        "spaces after commas": as_csv(receipts, quoting=csv.QUOTE_ALL)
        .replace('","s:', '", "s:')
        .replace('"game","', '"game", "')
        .encode(),
        "mixed line ends": as_csv(receipts).replace("\r\n", "\n", 3).encode(),
        "tabs": as_csv(receipts, delimiter="\t").encode("utf-16"),
    }


def altered_short_run():
    """As a CSV in Unicode. So few cards cannot show that the salt, with its "?", is sound."""
    runs = honest_chain(Random(1), "hilo", 10, ["why?"])
    run = next(each for each in runs if len(each["cards"]) < 4)
    first, *others = run["cards"]
    suit = "c" if first[1] != "c" else "d"
    return as_csv([run | {"cards": [first[0] + suit, *others]}]).encode("utf-8-sig")


def damaged_forms(receipts):
    """Files that must be not checked, each with the words that name the cause."""

    def cut(wanted, change):
        return as_csv(
            receipts, lambda key, cell: change(cell) if key == wanted and cell else cell
        ).encode()

    return {
        "no prefix": (cut("salt", lambda cell: cell[2:]), "prefix"),
        "short list": (cut("balls", lambda cell: cell[:-4]), "cut short"),
        "short hash": (cut("link", lambda cell: cell[:-1]), "63 characters"),
        "setting as a whole number": (cut("rtp", lambda cell: "985"), "changed by a spreadsheet"),
        "ambiguous stake": (cut("stake", lambda cell: "1.000"), "ambiguous"),
        "lost characters": (as_csv(receipts).encode("cp1252", "replace"), "save it as UTF-8"),
        "a stray byte": (
            as_lines([each | {"note": "@"} for each in receipts]).encode().replace(b"@", b"\xf1"),
            "save it as UTF-8",
        ),
        "too many receipts": (b"[" + b"{}," * 500_000 + b"{}]", "500,000 receipts"),
        "too many rows": (b"game,link\n" + b"a\n" * 500_001, "500,000 receipts"),
        "too many lists": (b'{"a":[' + b"[]," * 3_000_000 + b"1]}", "3 million lists"),
        "too many cells": (b"game;link\n" + b";" * 15_000_000, "15 million values"),
        "cut off": (("[\n" + as_lines(receipts, ",\n"))[:-30].encode(), "cut short"),
        "no end": (("[\n" + as_lines(receipts, ",\n")).encode(), "cut short"),
        "a trailing comma": (b'\n\n{\n "format": 1,\n}', "near line "),
        "a trailing comma in one line": (
            (as_lines(receipts[:2]) + '\n{"format": 1,}').encode(),
            "This line is not valid JSON near column 1",
        ),
        "an altered card beside a question mark": (altered_short_run(), "Either saving changed"),
        "empty": (b"", "nothing here"),
        "empty list": (b"[]", "nothing here"),
        "only a header": (as_csv([]).encode(), "nothing here"),
        "prose": (b"Dear sir, my round", "neither JSON nor"),
    }


def short_files():
    """One honest round with a letter or two beyond ASCII, and the verdict that it must get."""
    for salt in ["ñ", "José", "€5", "“ž”", "½ × ¼", "привет"]:
        receipts = honest_chain(Random(1), "keno", 1, [salt])
        legacy = ("cp1251", "not-checked") if salt == "привет" else ("cp1252", "match")
        for text in (as_lines(receipts), as_csv(receipts)):
            for encoding, verdict in [("utf-8", "match"), ("utf-16", "match"), legacy]:
                yield text.encode(encoding), verdict


def mixed_history(random):
    return [receipt for game in GAMES for receipt in honest_chain(random, game, 25)]
