from dataclasses import dataclass, field

from smartstress.physiosense.signals import Signals


@dataclass(frozen=True)
class Recording:
    signals: Signals
    warnings: list[str] = field(default_factory=list)
    """Parts of the export that were left out, and why."""
