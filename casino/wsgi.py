import os
import warnings

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
# Only `serve` fills STATIC_ROOT; without it WhiteNoise uses the finders, which is fine.
warnings.filterwarnings("ignore", message="No directory at", module="django.core.handlers.base")

application = get_wsgi_application()
