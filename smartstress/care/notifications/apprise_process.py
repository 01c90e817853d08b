"""The process that `apprise_sandbox` starts: a request on standard input, its result on standard output."""

import json
import re
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import unquote

import apprise
import requests

from smartstress.care.notifications.apprise_sandbox import Result, SendRequest
from smartstress.errors import ForbiddenError
from smartstress.runtime.addresses import check_destination

# Those that only speak HTTP or SMTP. Others reach the server's own desktop, log or files.
_SERVICES = re.compile(
    r"(?:apprise|bark|form|gotify|hassio|json|mailto|matrix|mmost|ntfy|rocket|signal|xml)s?://"
    r"|(?:discord|gchat|opsgenie|pagerduty|pbul|pover|slack|tgram|twilio|workflows?|zulip)://"
)
_NAMES_A_FILE = re.compile(r"[?&;][\s+]*(?:template|pgp\w*|wkd|\w*file)[\s+]*=", re.IGNORECASE)
_TLS_MODES = ("ssl", "starttls")
# These take their priority from the URL alone. The highest for Opsgenie and Jira is 1, which Apprise calls "low".
_WHEN_URGENT = {
    "NotifyBark": "level=critical",
    "NotifyEmail": "+Importance=high&+X-Priority=1",
    "NotifyGotify": "priority=emergency",
    "NotifyJira": "action=new&priority=1",
    "NotifyNtfy": "priority=max",
    "NotifyOpsgenie": "action=new&priority=1",
    "NotifyPagerDuty": "action=trigger&severity=critical",
    "NotifyPushover": "priority=emergency",
    "NotifyTelegram": "silent=no",
}
# Or Apprise would add a note to an earlier alert and, knowing of none, report success without sending anything.
_OTHERWISE = {"NotifyJira": "action=new", "NotifyOpsgenie": "action=new"}


class _Guard:
    """Sees the very address of each connection, so a redirect or a changed DNS answer is checked too."""

    def __init__(self, allowed: list[str] | None, *, connect: bool, encrypted: bool) -> None:
        self._allowed = None if allowed is None else [ip_network(network) for network in allowed]
        self._connect = connect
        self._encrypted = encrypted
        self.refusal: str | None = None
        send = requests.Session.send

        def noting_scheme(session: requests.Session, request: requests.PreparedRequest, **options: Any) -> Any:
            self._encrypted = (request.url or "").lower().startswith("https:")
            return send(session, request, **options)

        requests.Session.send = noting_scheme  # type: ignore[assignment,method-assign]
        sys.addaudithook(self._inspect)

    def _inspect(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("socket.connect", "socket.sendto"):
            return
        try:
            if self._allowed is not None:
                check_destination(ip_address(arguments[1][0]), self._allowed, encrypted=self._encrypted)
        except ForbiddenError as refusal:
            self.refusal = str(refusal)
            raise ConnectionRefusedError from None
        if not self._connect:
            raise ConnectionRefusedError


def _service(url: str) -> Any:
    return apprise.Apprise.instantiate(url, asset=apprise.AppriseAsset(app_id="SmartStress"))


def carry_out(wanted: SendRequest) -> Result:
    guarded = wanted.allowed is not None
    if guarded and _NAMES_A_FILE.search(unquote(unquote(wanted.url))):
        return Result(problem="it names a file, such as a template or a key")
    service = _service(wanted.url)
    if service is None:
        return Result(problem="it is not an Apprise URL, such as ntfys://ntfy.sh/your-topic")
    if guarded and not _SERVICES.match(service.url(privacy=True)):
        return Result(problem="this server does not send to that kind of service")
    if options := (_WHEN_URGENT if wanted.urgent else _OTHERWISE).get(type(service).__name__):
        adjusted = _service(f"{wanted.url.strip()}{'&' if '?' in wanted.url else '?'}{options}")  # the last one counts
        service = service if adjusted is None else adjusted  # if its own options clash, quietly is better than never
    if wanted.mail_to:
        service.targets = [(False, wanted.mail_to)]
        service.cc = set()
        service.bcc = set()
    checking = wanted.text is None
    if checking and not guarded:
        return Result(str(service.service_name))
    guard = _Guard(wanted.allowed, connect=not checking, encrypted=getattr(service, "secure_mode", "") in _TLS_MODES)
    level = apprise.NotifyType.FAILURE if wanted.urgent else apprise.NotifyType.INFO
    sent = service.notify(body=wanted.text or "Check", title="SmartStress", notify_type=level)
    if (sent and not checking) or (checking and guard.refusal is None):
        return Result(str(service.service_name))
    return Result(problem=guard.refusal or "the service could not be reached, or did not accept it")


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        result = carry_out(SendRequest(**json.load(sys.stdin)))
    print(json.dumps(asdict(result)))
