"""The stored form of a chunk of samples. It loses nothing of their float32 values.

Two bytes give the format and the scale. Then Zstandard covers the steps between sample times and, an axis after
another, the steps between values, as 32-bit integers with all lowest bytes first, then all second bytes, and so on.
"""

import numpy as np
import zstandard
from numpy.typing import NDArray

from smartstress.physiosense.signal.series import Channel, Series

_STEPS_FORMAT = 1
# Sensors report whole multiples of some unit, which pack far better than floats. Stored by place: only append.
_SCALES = np.array([1, 64, 100, 1000, 4096, 1e4, 1e6])
_FLOAT_BITS = 255


def pack(series: Series) -> bytes:
    scale, whole = _as_integers(series.values.T.ravel())
    steps = whole.copy()
    steps[1:] -= whole[:-1]
    waits = np.zeros(len(series), "<i4")
    waits[1:] = series.times[1:] - series.times[:-1]
    folded = (steps << 1) ^ (steps >> 31)  # so that small negative steps are small too
    return bytes([_STEPS_FORMAT, scale]) + zstandard.compress(_by_plane(waits) + _by_plane(folded), 1)


def unpack(channel: Channel, first: int, data: bytes) -> Series:
    axes = 3 if channel == "acc" else 1
    raw = np.frombuffer(zstandard.decompress(data[2:]), np.uint8)
    count = len(raw) // (4 + 4 * axes)
    folded = _from_planes(raw[4 * count :])
    whole = np.add.accumulate((folded >> 1) ^ -(folded & 1), dtype="<u4").view("<i4")
    values = whole.view("<f4") if data[1] == _FLOAT_BITS else (whole / _SCALES[data[1]]).astype(np.float32)
    times = first + np.add.accumulate(_from_planes(raw[: 4 * count]), dtype=np.int64)
    return Series(times, values if axes == 1 else values.reshape(axes, count).T.copy())


def _as_integers(values: NDArray[np.float32]) -> tuple[int, NDArray[np.int32]]:
    few = values[:: len(values) // 16 + 1]
    scales = _SCALES[:, None]
    likely = ((np.rint(few * scales) / scales).astype(np.float32) == few).all(axis=1)
    for place in likely.nonzero()[0]:
        whole = np.rint(values.astype(np.float64) * _SCALES[place])
        if np.abs(whole).max() < 2**31 and ((whole / _SCALES[place]).astype(np.float32) == values).all():
            return int(place), whole.astype("<i4")
    return _FLOAT_BITS, values.astype("<f4").view("<i4")


def _by_plane(numbers: NDArray[np.int32]) -> bytes:
    return numbers.view(np.uint8).reshape(-1, 4).T.tobytes()


def _from_planes(planes: NDArray[np.uint8]) -> NDArray[np.uint32]:
    return np.frombuffer(planes.reshape(4, -1).T.tobytes(), "<u4")
