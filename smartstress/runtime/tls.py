import os
import ssl
from functools import cache

import httpx2


def tls_context() -> ssl.SSLContext:
    """The HTTP client's usual one, shared: reading the trusted certificates takes longer than most requests do."""
    return _trusting(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _trusting(*_locations: str | None) -> ssl.SSLContext:
    return httpx2.create_ssl_context()
