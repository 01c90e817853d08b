"""Local stand-ins for a notification service and for a mail server."""

import json
import os
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from socketserver import StreamRequestHandler, ThreadingTCPServer
from unittest.mock import patch

from smartstress.care.notifications.apprise_sandbox import SendRequest, dispatch
from tests.support.clinic import ok
from tests.support.servers import Server, as_json

_REDIRECTING = """
from urllib.parse import urlsplit
import requests

def request(session, method, url, plain=requests.Session.request, **options):
    session.trust_env = False
    return plain(session, method, {url!r} + urlsplit(url).path, **options)

requests.Session.request = request
"""


class Receiver(Server):
    """Takes what Apprise sends to a `json://` address. Each path is someone's inbox."""

    def __init__(self, host="127.0.0.1"):
        super().__init__(host)
        self._taken = []

    def address(self, inbox="inbox"):
        return f"{self.url.replace('http', 'json', 1)}/{inbox}"

    def subscribe(self, caller, inbox="inbox"):
        return ok(caller.request("PUT", "/v1/me/notifications", {"address": self.address(inbox)}))

    def answer(self, request):
        self._taken.append(request)
        return as_json({})

    def messages(self, inbox="inbox"):
        return [json.loads(request.body)["message"] for request in self._taken if request.path == f"/{inbox}"]


class EveryService(Server):
    """Stands in for hosted services too, whose hosts are fixed in Apprise."""

    def answer(self, request):
        return as_json({"ok": True, "requestId": "simulated"})

    @contextmanager
    def standing_in(self, folder):
        """Meanwhile the sending process makes every request to this server, whatever host it names."""
        (folder / "sitecustomize.py").write_text(_REDIRECTING.format(url=self.url))
        paths = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
        with patch.dict(os.environ, PYTHONPATH=paths):
            with Receiver() as elsewhere:
                dispatch(SendRequest(url=elsewhere.address(), text="Redirected?", allowed=["127.0.0.1"]))
            assert (len(self.requests), elsewhere.requests) == (1, []), "a real host would be contacted"
            yield


class MailServer:
    """`letters` holds each message with the recipients on its envelope."""

    def __init__(self):
        self._smtp = ThreadingTCPServer(("127.0.0.1", 0), _Smtp)
        self._smtp.letters = self.letters = []
        self.url = f"mailto://127.0.0.1:{self._smtp.server_address[1]}?from=clinic@example.org"

    def __enter__(self):
        threading.Thread(target=self._smtp.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._smtp.shutdown()
        self._smtp.server_close()


class _Smtp(StreamRequestHandler):
    def handle(self):
        recipients = []
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            command = line[:4].upper()
            if command == b"RCPT":
                recipients.append(line.decode().partition(":")[2].strip("<>\r\n"))
            elif command == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                content = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.letters.append((recipients, message_from_bytes(content, policy=policy.default)))
            self.wfile.write(b"221 bye\r\n" if command == b"QUIT" else b"250 ok\r\n")
