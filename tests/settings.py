"""The project's settings, kept away from any real data folder."""

import atexit
import os
import shutil
import tempfile

scratch = tempfile.mkdtemp(prefix="glasshouse-tests-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
for name in [name for name in os.environ if name.startswith("GLASSHOUSE_")]:
    if name != "GLASSHOUSE_DATABASE_URL":
        del os.environ[name]
os.environ["GLASSHOUSE_DATA_DIR"] = scratch
# Playwright keeps an event loop running, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from casino.settings import *  # noqa: E402, F403
from casino.settings import DATABASES, STATIC_ROOT  # noqa: E402

STATIC_ROOT.mkdir()
# Without this, each new test client would index every static file.
WHITENOISE_AUTOREFRESH = True
if DATABASES["default"]["ENGINE"] == "casino.sqlite":
    # A file, because the live server's threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{scratch}/tests.sqlite3"}
# The live server starts a thread for each request, and each would leave its connection open.
DATABASES["default"]["CONN_MAX_AGE"] = 0
