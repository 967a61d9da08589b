"""The verifier as one file, put together from the very modules that the site serves."""

import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from django.contrib.staticfiles import finders

STYLES = (
    "site/tokens.css",
    "site/base.css",
    "site/layout.css",
    "site/forms.css",
    "site/components.css",
    "verifier/report.css",
    "verifier/page/page.css",
)
IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
DECLARED_EXPORT = re.compile(
    r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE
)
LISTED_EXPORTS = re.compile(r"export\{([^}]*)\};")


def source_of(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


def add_module(name: str, done: dict[str, str]) -> None:
    """Wrap a module in a function, after those it imports. It knows no default imports."""
    source = source_of(name)

    def imported(match: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        if other not in done:
            add_module(other, done)
        return f'const {match[1]} = modules["{other}"];' if match[1] else ""

    exports = [match[2] for match in DECLARED_EXPORT.finditer(source)]
    for listed in LISTED_EXPORTS.findall(source):
        exports += [f"{public}: {own}" for own, public in re.findall(r"([\w$]+) as (\w+)", listed)]
    body = LISTED_EXPORTS.sub("", DECLARED_EXPORT.sub(r"\1", IMPORT.sub(imported, source)))
    done[name] = (
        f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {", ".join(exports)} }};\n}})();\n'
    )


def bundle(entry: str) -> str:
    done: dict[str, str] = {}
    add_module(entry, done)
    return '"use strict";\nconst modules = {};\n' + "\n".join(done.values())


def allowed(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


def parts() -> dict[str, str]:
    style, script = "\n".join(map(source_of, STYLES)), bundle("verifier/page/offline.js")
    return {
        "style": style,
        "script": script,
        "worker": bundle("verifier/page/worker.js"),
        "hashes_licence": source_of("vendor/noble-hashes.LICENSE.txt"),
        "chardet_licence": source_of("vendor/chardet.LICENSE.txt"),
        "papaparse_licence": source_of("vendor/papaparse.LICENSE.txt"),
        "policy": (
            f"default-src 'none'; script-src {allowed(script)}; style-src {allowed(style)}; "
            "worker-src blob:; form-action 'none'; base-uri 'none'"
        ),
    }
