"""Django's settings, from the environment. Importing them creates no file."""

from pathlib import Path

from django.utils.crypto import salted_hmac
from django.utils.functional import SimpleLazyObject

from config import data_folder, environment

ROOT = Path(__file__).resolve().parent.parent

DATA_FOLDER = environment.data_folder()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
REDIS_URL = environment.redis_url()
IN_CONTAINER = environment.switch("PAIZHUO_IN_CONTAINER", default=False)
RATE_LIMITS = environment.switch("PAIZHUO_RATE_LIMITS", default=True)

DEBUG = False
SECRET_KEY = environment.text("PAIZHUO_SECRET_KEY") or SimpleLazyObject(
    lambda: data_folder.secret_key(DATA_FOLDER)
)
# A laptop answers to whatever address the party's network gives it.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = ["django.contrib.staticfiles", "rooms"]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
MIDDLEWARE = [
    "rooms.middleware.content_policy",
    "rooms.middleware.public_address",
    "rooms.middleware.secure_cookies",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rooms.guests.guest_middleware",
    "rooms.middleware.RoomGuard",
]

DATABASES = {"default": environment.database(DATA_FOLDER / data_folder.DATABASE_FILE)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"


def _redis_prefix() -> str:
    """The same in all processes of one deployment, and in no other that uses the same Redis."""
    name = str(DATABASES["default"]["NAME"])
    return "paizhuo-" + salted_hmac("paizhuo.redis", name, algorithm="sha256").hexdigest()[:16]


CHANNEL_LAYERS = (
    {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": SimpleLazyObject(_redis_prefix)},
        }
    }
    if REDIS_URL
    else {}
)

# A checkout has these two folders at its top. A wheel has them inside the app.
IN_CHECKOUT = not (ROOT / "rooms" / "static").is_dir()
STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "static"] if IN_CHECKOUT else []
STORAGES = {"staticfiles": {"BACKEND": "rooms.gateway.assets.VersionedStorage"}}
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"] if IN_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "rooms.pages.context.every_page",
            ]
        },
    }
]

YEAR_SECONDS = 365 * 24 * 60 * 60
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [ROOT / "rooms" / "locale"]
LANGUAGE_COOKIE_AGE = YEAR_SECONDS
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

# Tied to the public URL, since a Secure cookie would keep everyone out of a party on plain http.
SECURE_COOKIES = PUBLIC_URL is not None and PUBLIC_URL.startswith("https:")
CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = SECURE_COOKIES
SECURE_HSTS_SECONDS = YEAR_SECONDS if SECURE_COOKIES else 0
# The operator's page stays on this computer, so that its secret passes through no tunnel.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^operator/", r"^catalog\.js$"]
# Browsers ignore this header on plain http, and warn of it in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SECURE_COOKIES else None
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "rooms.pages.errors.csrf_failure"
# HSTS for subdomains and the preload list affect a whole domain, so its owner must choose them.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "config.log_format.LinkHidingFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "rooms": {"level": "INFO"},
        # Left to itself, Django mails tracebacks to nobody when DEBUG is off.
        "django": {"handlers": [], "level": "WARNING"},
        # It prints a long traceback whenever Redis goes, and we log one line ourselves.
        "channels_redis": {"level": "CRITICAL"},
        # A request for a mistyped address is not worth a line.
        "django.request": {"level": "ERROR"},
    },
}
