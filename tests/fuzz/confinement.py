"""Keeps a fuzzed service from looking up or contacting any host but the test's own servers."""

import socket
from urllib.parse import urlsplit

from smartstress.care.notifications import addresses
from smartstress.care.notifications.apprise_sandbox import Result

_LOOPBACK = "127.0.0.1"


def confine(monkeypatch, urls, inbox=None):
    """`inbox` is the one address that notifications may go to."""
    own = {(_LOOPBACK, urlsplit(url).port) for url in urls}
    look_up, connect, dispatch = socket.getaddrinfo, socket.socket.connect, addresses.dispatch

    def look_up_only_loopback(host, *rest, **options):
        if host != _LOOPBACK:
            raise socket.gaierror(socket.EAI_NONAME, "The fuzzed service may look up no name")
        return look_up(host, *rest, **options)

    def connect_only_to_own(sock, address):
        if address[:2] not in own:
            raise ConnectionRefusedError("The fuzzed service may reach only the test's servers")
        return connect(sock, address)

    def dispatch_only_to_inbox(errand):
        """The sender is another process, where the two guards above do not hold."""
        return dispatch(errand) if errand.url == inbox else Result(problem="it is not the test's inbox")

    monkeypatch.setattr(socket, "getaddrinfo", look_up_only_loopback)
    monkeypatch.setattr(socket.socket, "connect", connect_only_to_own)
    monkeypatch.setattr(addresses, "dispatch", dispatch_only_to_inbox)
