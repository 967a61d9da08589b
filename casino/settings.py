"""Django's settings. Everything that a host may change comes from `casino.environment`."""

from pathlib import Path

from django.utils.functional import SimpleLazyObject

from casino import environment

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_directory()

DEBUG = environment.debug()
HILO_RTP = environment.hilo_rtp()
ALLOWED_HOSTS = environment.allowed_hosts()
TRUSTED_PROXY = environment.trusted_proxy()
PROXY_COUNT = environment.proxy_count()
# Lazy, so that a command which signs nothing writes no file.
SECRET_KEY = environment.read("SECRET_KEY") or SimpleLazyObject(
    lambda: environment.stored_secret_key(DATA_DIR)
)

INSTALLED_APPS = [
    "casino",
    "games.verifier",
    "games.practice",
    "games.hilo",
    "games.keno",
    "games.calculator",
    "games.hands",
    "games.bubble",
    "games.endgame",
    "games.decisions",
    "games.table",
    "django_htmx",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "casino.middleware.response_policies",
    "casino.middleware.PageLocale",
    "django.middleware.common.CommonMiddleware",
    "casino.middleware.outdated_pages",
    "casino.middleware.Refusals",
    "casino.middleware.database_breaker",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.table.players.guests.TokenCookies",
    "games.table.players.deleted.DeletedMeanwhile",
]

ROOT_URLCONF = "casino.urls"
WSGI_APPLICATION = "casino.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.table.templatetags.figures",
                "games.table.templatetags.parts",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "casino.version.context",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSET_DIR / "static"]
# `serve` collects compressed copies under here. Any other server gets the originals.
STATIC_ROOT = DATA_DIR / "static"
WHITENOISE_USE_FINDERS = True
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"}}

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# Room for pasted hand histories. `casino.middleware` holds every other request to far less.
DATA_UPLOAD_MAX_MEMORY_SIZE = 21 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 500

CSRF_FAILURE_VIEW = "casino.views.refused_form"
CSRF_COOKIE_HTTPONLY = True
if TRUSTED_PROXY:
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
# HSTS preloading binds a whole domain and takes months to undo, so it is for its owner to ask for.
SILENCED_SYSTEM_CHECKS = ["security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "casino.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Django warns of every 4xx, and here a stale tab or a mistyped stake is routine.
        "django": {"handlers": [], "level": "ERROR"},
        # Its advice names a setting that a host cannot reach. `bad_request` logs the right one.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "waitress.queue": {"level": "ERROR"},
    },
}
