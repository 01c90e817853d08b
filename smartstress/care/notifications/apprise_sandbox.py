"""Sends one notification through Apprise, in a process of its own.

Apprise opens its own connections, in as many ways as it has services. Only in a process that does nothing else
can every one of them be checked, and a hung one be ended.
"""

import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass

_TIMEOUT_S = 30
_KEPT_VARIABLES = ("PATH", "PYTHONPATH", "SYSTEMROOT", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE")


@dataclass(frozen=True, kw_only=True)
class SendRequest:
    url: str
    text: str | None
    """None to check the address without connecting to it."""
    allowed: list[str] | None
    """The private networks that it may lead to. None for the operator's own addresses, which are trusted."""
    urgent: bool = False
    mail_to: str | None = None


@dataclass(frozen=True)
class Result:
    label: str = ""
    """The service, and none of the address's secrets."""
    problem: str | None = None


def dispatch(wanted: SendRequest) -> Result:
    environment = dict(os.environ)
    if wanted.allowed is not None:  # no proxy, which would hide the destination, and none of the operator's passwords
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ} | {"NETRC": os.devnull}
    command = [sys.executable, "-P", "-m", "smartstress.care.notifications.apprise_process"]
    request = json.dumps(asdict(wanted))
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, text=True, env=environment, timeout=_TIMEOUT_S, check=True
        )
        return Result(**json.loads(done.stdout))
    except subprocess.TimeoutExpired:
        return Result(problem="the service did not answer in time")
    except (OSError, subprocess.CalledProcessError, ValueError):
        return Result(problem="the server could not run its sender")
