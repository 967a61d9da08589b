"""Things that happen to honest players and honest hosts."""

import shutil
from pathlib import Path

from django.apps import apps
from django.core import serializers
from django.core.management import call_command
from django.db import transaction

from casino.version import page_version
from games.table.models import Player

# As a browser's translator and a password manager would: every text is wrapped and reworded, with
# other separators in its numbers, and a badge with a number is put beside each field.
TRANSLATE_THE_PAGE = """addEventListener("DOMContentLoaded", () => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter((each) => each.data.trim())) {
            if (text.parentElement.closest("font, option, noscript, #notices")) continue;
            const font = document.createElement("font");
            font.textContent = text.data.replace(/[.,]/g, "'").replace(/[AKQJ]/g, "Д");
            text.replaceWith(font);
        }
        for (const field of document.querySelectorAll(":is(#stake, .call):not([data-badged])")) {
            field.dataset.badged = "";
            field.insertAdjacentHTML("afterend", "<font hidden>2 logins <input id='badge'></font>");
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
});"""
PARTS = [
    "keno/_headline.html",
    "keno/_board.html",
    "hilo/_headline.html",
    "hilo/_actions.html",
    "table/boards/_recent_round.html",
    "table/players/_balance.html",
    "bubble/study/_set.html",
    "endgame/_stage.html",
]


def add_to_the_templates(settings, folder):
    """Give every board a sentence with numbers in it, and touch no script."""
    (engine,) = settings.TEMPLATES
    shutil.copytree(engine["DIRS"][0], folder)
    for name in PARTS:
        source = (folder / name).read_text(encoding="utf-8")
        start, end = source.rsplit("</", 1)
        added = "<small>For ages 18 and over. Win 1,000.00!</small>"
        (folder / name).write_text(f"{start}{added}</{end}", encoding="utf-8")
    settings.TEMPLATES = [engine | {"DIRS": [folder]}]


def upgrade(settings, folder):
    """A new release differs from the last in some file."""
    folder = Path(folder, f"release-{len(settings.LOCALE_PATHS)}")
    folder.mkdir()
    (folder / folder.name).touch()
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, folder]
    page_version.cache_clear()


def back_up():
    rows = [row for model in apps.get_models() for row in model.objects.all()]
    return serializers.serialize("python", rows)


def copy_back(backup):
    with transaction.atomic():
        Player.objects.all().delete()
        for row in serializers.deserialize("python", backup):
            row.save()


def restore(backup):
    """As the manual says: the old rows come back, and every chain among them is retired."""
    copy_back(backup)
    call_command("retire_chains")
