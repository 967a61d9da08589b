"""PokerStars in Spanish and Portuguese, put into its English a line at a time.

No real Spanish tournament was at hand, so its heading, ante and bounty are matched loosely. A line
that is misread or missed leaves the chips not adding up, and the hand is then refused.
"""

import re
from unicodedata import normalize

from games.poker.histories.notation import CHIPS, NUMBER

HEADINGS = {
    r"\D+(\d+)[^:]*:.*? Tornei?o\D{1,12}(\d+) ?,(.*)": r"PokerStars Hand #\1: Tournament #\2,\3",
    r"\D+(\d+)[^:]*:(.*)": r"PokerStars Hand #\1:\2",
}
SEAT = r"(?:Asiento|Lugar) (\d+) ?: ?"
STACK = rf"{SEAT}(.+) \(({CHIPS}) (?:en|em|de) fichas"
SEATS = {
    rf"{STACK},[^\d)]*({NUMBER})[^\d)]*\).*": r"Seat \1: \2 (\3 in chips, \4 bounty)",
    rf"{STACK}\).*": r"Seat \1: \2 (\3 in chips)",
    rf"{SEAT}.* (?:muestra|mostr\w+|escondeu) (\[.{{5}}\]).*": r"Seat \1: one showed \2",
    rf"{SEAT}(.*)": r"Seat \1: \2",
    r"Mesa .*\D(\d+) (?:es el botón|é o botão)": r"Seat #\1 is the button",
}
# Whatever follows an amount only says that the player is all in, which their stack shows too.
AMOUNT = rf"({CHIPS})(?: \D+)?"
SPANISH = {
    rf"(.+): pone la ciega (?:pequeña|chica) {AMOUNT}": r"\1: posts small blind \2",
    rf"(.+): pone la ciega grande {AMOUNT}": r"\1: posts big blind \2",
    rf"(.+): (?:pone|paga) \D*(?:ante|inicial)\D*? {AMOUNT}": r"\1: posts the ante \2",
    r"(.+): se retira(?: \[.*\])?": r"\1: folds",
    r"(.+): pasa": r"\1: checks",
    rf"(.+): iguala {AMOUNT}": r"\1: calls \2",
    rf"(.+): apuesta {AMOUNT}": r"\1: bets \2",
    rf"(.+): sube ({CHIPS}) a {AMOUNT}": r"\1: raises \2 to \3",
    r"(.+): muestra (\[.*)": r"\1: shows \2",
    r"\*+ CARTAS DE MANO \*+": "*** HOLE CARDS ***",
    r"Repartidas a (.*)": r"Dealt to \1",
    r"La apuesta no igualada (\(.*?\)) .*?devuelt[ao] a (.+)": r"Uncalled bet \1 returned to \2",
    rf"(.+) se llev[aó] ({CHIPS}) del (?:bote|pozo).*": r"\1 collected \2 from pot",
    r"\*+ RESUMEN \*+": "*** SUMMARY ***",
    r"(?:Bote|Pozo) total (.*)": r"Total pot \1",
    r"Comunitarias (.*)": r"Board \1",
}
PORTUGUESE = {
    rf"(.+): paga o (small|big) blind {AMOUNT}": r"\1: posts \2 blind \3",
    rf"(.+): coloca ante {AMOUNT}": r"\1: posts the ante \2",
    r"(.+): desiste(?: \[.*\])?": r"\1: folds",
    r"(.+): passa": r"\1: checks",
    rf"(.+): iguala {AMOUNT}": r"\1: calls \2",
    rf"(.+): aposta {AMOUNT}": r"\1: bets \2",
    rf"(.+): aumenta ({CHIPS}) para {AMOUNT}": r"\1: raises \2 to \3",
    r"(.+): mostra (\[.*)": r"\1: shows \2",
    r"\*+ CARTAS DA MÃO \*+": "*** HOLE CARDS ***",
    r"(.+) recebe (\[.*)": r"Dealt to \1 \2",
    r"Aposta não-igualada (\(.*?\)) voltou para (.+)": r"Uncalled bet \1 returned to \2",
    rf"(.+) recebeu ({CHIPS}) do pote.*": r"\1 collected \2 from pot",
    r"\*+ SUMÁRIO \*+": "*** SUMMARY ***",
    r"Total pote (.*)": r"Total pot \1",
    r"Mesa (\[.*)": r"Board \1",
}
# By how a hand begins.
LANGUAGES = {
    r"Mano (?:n\.?[º°o]?|#)\s?\d+ de ": SEATS | SPANISH,
    r"M(?:ã|a\u0303)o (?:\w+ ){0,2}PokerStars": SEATS | PORTUGUESE,
}


def translated(line: str, phrases: dict[str, str]) -> str:
    for pattern, english in phrases.items():
        if found := re.fullmatch(pattern, line):
            return found.expand(english)
    return line


def in_english(lines: list[str]) -> list[str]:
    """A hand in any other language comes back as it is.

    >>> in_english(["Mão PokerStars #7: Torneio #8, $ 1", "uno: aumenta 5 para 9 e está all-in"])
    ['PokerStars Hand #7: Tournament #8, $ 1', 'uno: raises 5 to 9']
    """
    for start, phrases in LANGUAGES.items():
        if re.match(start, lines[0]):
            heading, *rest = (normalize("NFC", line) for line in lines)
            return [translated(heading, HEADINGS), *(translated(line, phrases) for line in rest)]
    return lines
