"""What a run counted, and which rules it saw broken."""

import threading
from collections import Counter, defaultdict

RULES = {
    "lost": "acknowledged, and then lost",
    "order": "messages repeated or out of order",
    "unapproved": "written without approval",
    "twice": "written twice",
    "untrue": "the record and the calendar disagree",
    "stuck": "stuck",
    "answer": "wrong answers",
}
_EXAMPLES = 3


class BreachError(Exception):
    """`(rule, detail)`, of one after which a patient cannot go on."""


class Tally:
    def __init__(self):
        self.counts, self.breaches, self._lock = defaultdict(Counter), defaultdict(list), threading.Lock()

    def count(self, heading, what, amount=1):
        with self._lock:
            self.counts[heading][what] += amount

    def total(self, heading):
        with self._lock:
            return self.counts[heading].total()

    def breach(self, rule, detail):
        assert rule in RULES
        with self._lock:
            self.breaches[rule].append(detail)

    def summary(self):
        lines = []
        for heading, counts in sorted(self.counts.items()):
            lines += [f"{heading}: {counts.total()}", *(f"  {n:6} {what}" for what, n in sorted(counts.items()))]
        lines.append(f"Breaches: {sum(map(len, self.breaches.values()))}")
        for rule, meaning in RULES.items():
            found = self.breaches.get(rule, [])
            lines += [f"  {len(found):6} {meaning}", *(f"           {detail}" for detail in found[:_EXAMPLES])]
        return "\n".join(lines)
