"""Failures that a caller can act on. Their messages are safe to show; the edges translate them."""


class SmartStressError(Exception):
    """Something went wrong that one sentence can explain."""


class InvalidInputError(SmartStressError):
    """The input cannot be used. `field` names the part at fault, where there is one."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {reason}" if field else reason)
        self.reason = reason
        self.field = field

    def __reduce__(self) -> tuple[object, ...]:
        """So that it keeps its field on the way from another process."""
        return type(self), (self.reason, self.field)


class TooLargeError(InvalidInputError):
    """The input is over a stated limit."""


class NotAuthenticatedError(SmartStressError):
    """No valid token was given."""


class ForbiddenError(SmartStressError):
    """The caller may not do this."""


class NotFoundError(SmartStressError):
    """It does not exist, or it is someone else's: the caller cannot tell which."""


class ConflictError(SmartStressError):
    """The request contradicts the current state."""


class UnavailableError(SmartStressError):
    """Something that we depend on is down; trying later may work."""
