"""Using the verify page."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.settings import scratch


def paste(tab, text):
    tab("#paste-text").fill(text)
    tab("#paste .is-primary").click()


def upload(tab, *contents):
    """As real files: Playwright takes seconds to pass a large one in memory."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    files = [folder / f"{number}.txt" for number in range(len(contents))]
    for file, data in zip(files, contents, strict=True):
        file.write_bytes(data)
    tab("#files").set_input_files(files)


def fill_in(tab, way, **fields):
    if not tab(f"#{way}").is_visible():
        tab(f"#way-{way}").click()
    for name, value in fields.items():
        field = tab(f"#{way}-{name}")
        field.select_option(value) if name in ("game", "scheme", "hashing") else field.fill(
            str(value)
        )
    tab(f"#{way} .is-primary").click()


def expect_result(tab, status, words=""):
    expect(tab("#result [data-verdict]")).to_have_attribute("data-verdict", status, timeout=90_000)
    expect(tab("#result")).to_contain_text(words)


def first_disagreement(cases, found, expected):
    """In CI, pytest diffs two unequal lists in full, and at these lengths it seems to hang."""
    for case, in_browser, on_server in zip(cases, found, expected, strict=True):
        if in_browser != on_server:
            return {"browser": in_browser, "server": on_server, "case": case}
    return None
