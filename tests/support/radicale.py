"""A real Radicale, and a relay in front of it through which a test can cause faults."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from uuid import uuid4

import httpx2

from smartstress.runtime.tls import tls_context
from tests.support.processes import await_output
from tests.support.servers import Server

PASSWORD = "app-pässword"


@contextmanager
def running_radicale(folder):
    users, log = folder / "users", folder / "log"
    users.touch()
    with socket.create_server(("127.0.0.1", 0)) as probe:  # Radicale does not take port 0
        port = probe.getsockname()[1]
    options = {"hosts": f"127.0.0.1:{port}", "storage-filesystem-folder": folder / "data", "logging-level": "info"}
    options |= {"auth-type": "htpasswd", "auth-htpasswd-filename": users, "auth-htpasswd-encryption": "plain"}
    command = [sys.executable, "-m", "radicale", "--config", "", "--auth-delay", "0"]
    with log.open("w") as output:
        process = subprocess.Popen([*command, *(f"--{k}={v}" for k, v in options.items())], stderr=output)
    try:
        await_output(process, log, "server ready")
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", users=users)
    finally:
        process.terminate()
        process.wait(30)


class RadicaleAccount(Server):
    """A new user with one calendar. `direct` is their own calendar program, which does not go through the relay."""

    def __init__(self, radicale):
        super().__init__()
        self.user = f"user_{uuid4().hex[:8]}"
        with radicale.users.open("a", encoding="utf-8") as users:
            users.write(f"{self.user}:{PASSWORD}\n")
        self._upstream = httpx2.Client(base_url=radicale.url, trust_env=False, verify=tls_context())
        self.direct = httpx2.Client(
            base_url=f"{radicale.url}/{self.user}/", auth=(self.user, PASSWORD), trust_env=False, verify=tls_context()
        )
        self.direct.request("MKCALENDAR", "work/").raise_for_status()

    @property
    def settings(self):
        return {"allowed_private_networks": "127.0.0.1/32"}

    @property
    def credentials(self):
        return {"url": self.url, "username": self.user, "password": PASSWORD}

    def answer(self, request):
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        reply = self._upstream.request(request.method, request.target, content=request.body, headers=headers)
        kept = {name: reply.headers[name] for name in ("Content-Type", "ETag", "Location") if name in reply.headers}
        return reply.status_code, kept, reply.content
