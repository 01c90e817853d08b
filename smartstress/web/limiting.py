"""Finds a connection's rate limits, and the address that is counted when the caller is unknown."""

from ipaddress import IPv6Address

from starlette.requests import HTTPConnection

from smartstress.runtime.rate_limits import Rate, RateLimits


def limits_of(connection: HTTPConnection) -> RateLimits:
    state = connection.app.state
    if not hasattr(state, "rate_limits"):
        state.rate_limits = RateLimits(state.service.settings.rate_limit_scale)
    limits: RateLimits = state.rate_limits
    return limits


def spend_by_address(connection: HTTPConnection, rate: Rate) -> None:
    limits_of(connection).spend(rate, _network(connection.client.host if connection.client else ""))


def _network(host: str) -> str | bytes:
    """One IPv6 subscriber has a whole /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped) if address.ipv4_mapped else address.packed[:8]
