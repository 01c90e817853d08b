import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from smartstress.physiosense.ingest.packing import pack, unpack
from smartstress.physiosense.signal.series import SECOND, Series, regular_times

FLOATS = st.floats(-(2.0**30), 2.0**30, width=32)
IN_UNITS = st.sampled_from([1, 64, 100, 10**6]).flatmap(lambda per: st.integers(-(2**31), 2**31).map(lambda n: n / per))


@given(st.sampled_from(["eda", "acc"]), st.lists(FLOATS, min_size=3) | st.lists(IN_UNITS, min_size=3), st.randoms())
def test_packing_loses_nothing(channel, values, chance):
    values = np.array(values, np.float32)
    values = values[: len(values) // 3 * 3].reshape(-1, 3) if channel == "acc" else values
    times = 10**15 + np.array(sorted(chance.sample(range(600 * SECOND), len(values))))
    back = unpack(channel, int(times[0]), pack(Series(times, values)))
    assert (back.times.tolist(), back.values.tolist()) == (times.tolist(), values.tolist())


def test_one_value_that_is_no_whole_multiple_is_kept_exactly():
    values = np.arange(1000, dtype=np.float32)
    values[501] = np.pi
    assert unpack("bvp", 0, pack(Series(regular_times(0, 64, 1000), values))).values.tolist() == values.tolist()
