"""Deals faults from a shuffled deck, so that every kind comes up in every round of it."""

import random
import time

from tests.faults.client import STUCK_AFTER_S
from tests.support.clinic import eventually

_TICK_S = 0.05
_SLOWEST_EVENT_S = 1


class Saboteur:
    def __init__(self, cluster, postgres, relay, tally, options):
        self._cluster, self._postgres, self._relay, self._tally = cluster, postgres, relay, tally
        self._random, self._options = random.Random(options.seed), options
        self._deck, self._thaws, self.decks_dealt = [], {}, 0

    def strike(self):
        """Let some events pass, and cause one fault. Half are aimed between a calendar write and its answer."""
        self._deck = self._deck or self._shuffled()
        name, fault = self._deck.pop()
        self._let_pass(self._options.events_a_fault * self._random.uniform(0.5, 1.5))
        if self._random.random() < 0.5:
            self._relay.hold_next_answer(self._options.longest_outage).wait(self._options.longest_outage)
        fault()
        self._tally.count("Faults", name)
        self.decks_dealt += not self._deck

    def wait(self, seconds):
        """Meanwhile, thaw whatever is due and start whatever is dead."""
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            for member, due in list(self._thaws.items()):
                if due <= time.monotonic():
                    member.thaw()
                    del self._thaws[member]
            for member in self._cluster.keep_running():
                self._tally.breach("stuck", f"{member.name} ended by itself")
            time.sleep(_TICK_S)

    def thaw_all(self):
        for member in self._cluster.members:
            member.thaw()

    def _let_pass(self, events):
        """Paced by events, so that a slow machine is not swamped, but it does not wait for ever."""
        enough = self._tally.total("Events acknowledged") + events
        until = time.monotonic() + events * _SLOWEST_EVENT_S
        while self._tally.total("Events acknowledged") < enough and time.monotonic() < until:
            self.wait(_TICK_S)

    def _shuffled(self):
        apis, workers, postgres = self._cluster.apis, self._cluster.workers, self._postgres
        deck = [
            ("supervisor of an API killed", lambda: self._victim(apis).kill()),
            ("supervisor of a worker killed", lambda: self._victim(workers).kill()),
            ("child of an API killed", lambda: self._victim(apis).kill_a_child(self._random)),
            ("child of a worker killed", lambda: self._victim(workers).kill_a_child(self._random)),
            ("API frozen", lambda: self._freeze(self._victim(apis))),
            ("worker frozen", lambda: self._freeze(self._victim(workers))),
            ("all database connections dropped", lambda: postgres.drop_connections(list)),
            ("some database connections dropped", lambda: postgres.drop_connections(self._half)),
            ("Postgres restarted", lambda: self._outage(postgres.stop, postgres.start)),
            ("Postgres killed", lambda: self._outage(postgres.kill, postgres.start)),
            ("Postgres frozen", lambda: self._outage(postgres.freeze, postgres.thaw)),
        ]
        return self._random.sample(deck, len(deck))

    def _victim(self, members):
        chosen = self._random.choice(members)
        eventually(lambda: self.wait(_TICK_S) or chosen.ready, STUCK_AFTER_S)
        return chosen

    def _freeze(self, member):
        member.freeze(self._random)
        self._thaws[member] = time.monotonic() + self._options.longest_freeze * self._random.random() ** 2

    def _half(self, connections):
        return random.sample(connections, len(connections) // 2)

    def _outage(self, begin, end):
        begin()
        self.wait(self._options.longest_outage * self._random.random())
        end()
