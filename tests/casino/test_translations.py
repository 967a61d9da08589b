"""The Spanish catalogues are complete and compiled, and change only what people read."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter

import polib
import pytest

from tests.processes import ROOT, environment

CATALOGUES = "casino/locale/es/LC_MESSAGES"
SOURCES = ("casino", "games", "static", "templates")
MARKUP = re.compile(r"%\(\w+\)[a-z]|%[%sd]|</?[a-z][^>]*>")
SCRIPT_MESSAGE = re.compile(r'\b(?:gettext|phrase)\(\s*"((?:[^"\\]|\\.)*)"')
SPANISH = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.5"}

each_domain = pytest.mark.parametrize("domain", ["django", "djangojs"])


def catalogue(domain, root=ROOT):
    return polib.pofile(root / CATALOGUES / f"{domain}.po")


def key(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def forms(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def translations(entries):
    return {key(entry): forms(entry) for entry in entries}


@pytest.fixture(scope="module")
def source_copy(tmp_path_factory):
    """The sources without their catalogues, so that extraction starts from nothing."""
    if not shutil.which("xgettext"):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("GNU gettext is not installed")
    root = tmp_path_factory.mktemp("sources")
    left_out = shutil.ignore_patterns("__pycache__", "locale")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, root / folder, ignore=left_out)
    shutil.copy(ROOT / "manage.py", root)
    return root


@each_domain
def test_every_message_in_the_sources_is_translated(domain, source_copy, tmp_path):
    subprocess.run(
        [sys.executable, "manage.py", "makemessages", "-d", domain, "-l", "es"],
        cwd=source_copy,
        env=environment(tmp_path),
        timeout=120,
        check=True,
    )
    found = translations(catalogue(domain, source_copy)).keys()
    assert ("", "There is nothing here to check.", "") in found, "the markers were not read"
    assert sorted(found - translations(catalogue(domain).translated_entries()).keys()) == []


def test_no_message_in_a_script_escapes_extraction():
    """Some versions of xgettext lose their place in a template literal, and say nothing."""
    scripts = [path for path in (ROOT / "static").rglob("*.js") if path.parent.name != "vendor"]
    marked = {
        polib.unescape(message)
        for path in scripts
        for message in SCRIPT_MESSAGE.findall(path.read_text(encoding="utf-8"))
    }
    assert marked
    assert marked - {entry.msgid for entry in catalogue("djangojs")} == set()


@each_domain
def test_placeholders_and_tags_survive_translation(domain):
    for entry in catalogue(domain).translated_entries():
        sources = filter(None, [entry.msgid, entry.msgid_plural])
        for english, spanish in zip(sources, forms(entry), strict=True):
            assert Counter(MARKUP.findall(spanish)) == Counter(MARKUP.findall(english)), english
            assert spanish.count("%") == english.count("%"), english


@each_domain
def test_the_compiled_catalogue_is_up_to_date(domain):
    compiled = polib.mofile(str(ROOT / CATALOGUES / f"{domain}.mo"))
    assert translations(compiled) == translations(catalogue(domain).translated_entries())


def test_pages_and_scripts_use_the_same_words():
    pages, scripts = translations(catalogue("django")), translations(catalogue("djangojs"))
    assert [shared for shared in pages.keys() & scripts if pages[shared] != scripts[shared]] == []


def assert_spanish_keno(page):
    assert '<html lang="es"' in page.text
    assert "Apostar" in page.text
    assert "1\xa0234,56" in page.text
    assert "1,234.56" not in page.text


def test_pages_are_english_by_default(guest):
    guest.set_balance(1234_56)
    page = guest.get("/keno/").text
    assert '<html lang="en"' in page
    assert "1,234.56" in page


def test_a_spanish_browser_gets_spanish(guest):
    guest.set_balance(1234_56)
    assert_spanish_keno(guest.client.get("/keno/", headers=SPANISH))
    assert "No coincide" in guest.client.get("/translations/es.js").text


def test_the_language_link_outranks_the_browser(guest):
    guest.set_balance(1234_56)
    assert guest.get("/language/es/", next="/keno/")["Location"] == "/keno/"
    assert_spanish_keno(guest.client.get("/keno/", headers={"Accept-Language": "en"}))


@pytest.mark.parametrize(
    "elsewhere", ["https://example.invalid/", "//example.invalid/", "/\\example.invalid/"]
)
def test_the_language_link_never_leads_off_the_site(guest, elsewhere):
    assert guest.get("/language/es/", next=elsewhere)["Location"] == "/"


@pytest.mark.parametrize("address", ["/history.json", "/history.csv"])
def test_exports_are_the_same_in_both_languages(guest, address):
    guest.set_balance(5000_00)
    guest.keno(stake="1000")
    guest.hilo(stake="2.50")
    guest.finish_run()
    guest.deal()
    guest.answer("fold")
    assert {receipt["game"] for receipt in guest.receipts()} == {"keno", "hilo", "bubble"}
    english = guest.download(address)
    guest.get("/language/es/")
    assert guest.get("/keno/")["Content-Language"] == "es"
    assert guest.download(address) == english


def test_djangos_own_errors_say_tu(guest):
    page = guest.client.get("/keno/odds/", {"picks": 11, "level": "x"}, headers=SPANISH).text
    assert "Escribe un valor menor o igual que 10." in page
    assert "Elige una opción válida." in page


def test_the_language_link_keeps_a_long_address(guest):
    long = "/bubble/calculator/?stacks=" + "1000;" * 1000
    assert guest.get("/language/es/", next=long)["Location"] == long
    assert guest.get("/language/es/", next=long * 4)["Location"] == "/bubble/calculator/"
