"""Where the site is, for links that are made outside a request."""

from django.conf import settings


def remember(url: str) -> None:
    (settings.HOME / "address").write_text(url)


def absolute(path: str) -> str:
    """Under FIVEFOLD_URL, or else wherever `serve` last listened."""
    last = settings.HOME / "address"
    return f"{settings.SITE_URL or (last.read_text() if last.exists() else 'http://127.0.0.1:8000')}{path}"
