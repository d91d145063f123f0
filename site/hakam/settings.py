"""Settings. What an operator may change comes from the environment: see docs/settings.md."""

from pathlib import Path

from hakam import environment

DEBUG = bool(environment.number("HAKAM_DEBUG", 0, most=1))
DATA_DIR = environment.data_dir()
SECRET_KEY = environment.text("SECRET_KEY") or environment.secret_key(DATA_DIR)
REPORT_ADDRESS = environment.text("HAKAM_REPORT_ADDRESS")

INSTALLED_APPS = [
    "hakam",  # first, so that the catalogues are compiled before another app loads
    "rules",
    "rules.rooms",
    "rules.desk",
    "rules.edits",
    "quiz",
    "tutorials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials.apps.SimpleAppConfig",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "hakam.middleware.page_cache.PageCacheMiddleware",
    "rules.edits.watcher.with_edits",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "hakam.middleware.conventions.cache_headers",
    "django.middleware.locale.LocaleMiddleware",
    "rules.desk.middleware.desk_only",
    "hakam.middleware.conventions.api_conventions",
    "hakam.middleware.fallback.FallBackMiddleware",
    "hakam.middleware.conventions.FailuresMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "hakam.middleware.stray_endings.drop_stray_endings",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "hakam.urls"
WSGI_APPLICATION = "hakam.wsgi.application"
THREADS = environment.number("HAKAM_THREADS", 4, least=1)
LAN_ORIGIN = ""  # `hakam serve --lan` sets it

# Pages

_FILE_LOADERS = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ROOT_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                ("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _FILE_LOADERS)])
            ],
            "builtins": ["template_partials.templatetags.partials", "rules.templatetags.languages"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "hakam.context.report_link",
            ],
        },
    }
]
PAGE_CACHE_BYTES = 0 if DEBUG else environment.number("HAKAM_PAGE_CACHE_MB", 64) * 2**20
EDITS_POLL_SECONDS: float = 1

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [environment.ROOT_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "hakam.assets.FingerprintedStorage"}}
WHITENOISE_USE_FINDERS = True  # so that the site also works before its files are collected

# Languages

LANGUAGE_CODE = "ar"
LANGUAGES = [("ar", "العربية"), ("en", "English"), ("fr", "Français")]
# The games and features that have no readers in a language. There they are shown in English.
UNTRANSLATED = {"fr": ("dunya", "admin", "desk", "edits")}
LOCALE_PATHS = [environment.PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# The database

_SQLITE = "django.db.backends.sqlite3"
_database = environment.database("DATABASE_URL") or {"ENGINE": _SQLITE, "NAME": DATA_DIR / "hakam.sqlite3"}
if _database["ENGINE"] == _SQLITE:
    # Writers queue for the lock as their transaction begins, instead of failing when a read turns into a write.
    _options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
    if _database["NAME"] != ":memory:":
        environment.keep_private(Path(_database["NAME"]))
else:
    _database["ENGINE"] = _database["ENGINE"].replace("django.db.backends.postgresql", "hakam.postgresql")
    _options = {"connect_timeout": 3}
_database |= {"OPTIONS": _options | _database.get("OPTIONS", {}), "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Guards

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
_public = environment.origin("HAKAM_URL")
_https = bool(_public and _public.scheme == "https")
if _public:
    ALLOWED_HOSTS.append(str(_public.hostname))
    CSRF_TRUSTED_ORIGINS = [_public.geturl()]
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
TRUSTED_PROXIES = environment.number("HAKAM_PROXIES", 1 if _https else 0)

# No referrer ever holds a path. "no-referrer" would also blank the Origin header, which the CSRF guard reads.
SECURE_REFERRER_POLICY = "strict-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
CSRF_FAILURE_VIEW = "hakam.errors.forbidden"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
environment.keep_private(DATA_DIR / "limits.sqlite3")
RATE_LIMIT = environment.number("HAKAM_RATE_LIMIT", 600)
SOLVERS_AT_ONCE = environment.number("HAKAM_SOLVERS", 2, least=1)

# The desk

SESSION_COOKIE_NAME = "desk"
SESSION_COOKIE_PATH = LOGIN_REDIRECT_URL = "/desk/"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
# The admin looks for three middlewares in MIDDLEWARE. `desk_only` runs them, so that visitors do without.
SILENCED_SYSTEM_CHECKS = ["admin.E408", "admin.E409", "admin.E410"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"without_addresses": {"()": "hakam.logs.WithoutAddresses"}},
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["without_addresses"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "hakam": {"level": "INFO"},
    },
}
