import threading

from smartstress.runtime.lazy import lazy
from tests.support.clinic import at_once


def test_a_value_is_computed_once_and_no_instance_waits_for_another():
    both_computing = threading.Barrier(2, timeout=30)

    class Account:
        @lazy
        def calendars(self):
            return [both_computing.wait()]

    first, second = Account(), Account()
    found = at_once(lambda: first.calendars, lambda: second.calendars)
    assert sorted(found) == [[0], [1]]
    assert first.calendars is found[0]
