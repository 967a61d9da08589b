"""The project's settings with a bare view behind the same middleware."""

from casino.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.site.urls"
