"""Renders a template once with blanks in it, and after that only fills in the blanks.

A template suits this if it does no more with a value than print it, or test it in an `if`.
Filters, lookups, loops and comparisons would see the blank's marker in place of the value.
The values are text, numbers, flags or None, and there is no `request`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

MARK = "\0"

Renderer = TypeVar("Renderer", bound=Callable[..., Any])


def rendered_once(render: Renderer) -> Renderer:
    """Like `cache`, but emptied when `runserver` sees a template change."""
    cached = cache(render)
    file_changed.connect(lambda **details: cached.cache_clear(), weak=False)
    return cast(Renderer, cached)


def fill(template: str, context: Mapping[str, Any]) -> SafeString:
    """What `render_to_string(template, context)` gives, for such a template.

    Only flags and empty values choose the stencil, so the cache holds nobody's data.
    """
    shape = tuple(
        (name, value if value is True or not value else f"{MARK}{name}{MARK}")
        for name, value in context.items()
    )
    pieces = list(stencil(get_language(), template, shape))
    texts = {name: conditional_escape(context[name]) for name in set(pieces[1::2])}
    pieces[1::2] = [texts[name] for name in pieces[1::2]]
    return mark_safe("".join(pieces))


@rendered_once
def stencil(
    language: str | None, template: str, shape: tuple[tuple[str, object], ...]
) -> list[str]:
    """Fixed markup and the names of blanks, by turns."""
    return render_to_string(template, dict(shape)).split(MARK)
