import fastavro
import numpy as np
import pytest

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers import embraceplus, read_recording
from smartstress.physiosense.signal.series import SECOND

START = 1_733_294_202 * SECOND
RANGES = {"physicalMin": -16, "physicalMax": 16, "digitalMin": -32768, "digitalMax": 32768}


def schema_of(value, name="empatica.Session"):
    if isinstance(value, dict):
        fields = [{"name": key, "type": schema_of(item, f"{name}_{key}")} for key, item in value.items()]
        return {"type": "record", "name": name, "fields": fields}
    if isinstance(value, list):
        return {"type": "array", "items": schema_of(value[0]) if value else "long"}
    return {int: "long", float: "double", str: "string"}[type(value)]


def write(path, start=START, scale=RANGES, participant="1", eda=(0.5, 0.75), codec="deflate"):
    timing = {"timestampStart": start, "samplingFrequency": 4.0}
    raw = {
        "accelerometer": timing | {"imuParams": scale, "x": [0], "y": [-1024], "z": [2048]},
        "eda": timing | {"values": list(eda)},
        "temperature": {"timestampStart": 0, "samplingFrequency": 0.0, "values": []},
        "systolicPeaks": {"peaksTimeNanos": [(start + ms * 1000) * 1000 for ms in (0, 750, 9000, 10_000)]},
    }
    session = {"enrollment": {"participantID": participant}, "rawData": raw}
    with path.open("wb") as file:
        fastavro.writer(file, schema_of(session), [session], codec=codec)
    return path


@pytest.mark.parametrize(("scale", "codec"), [(RANGES, "deflate"), ({"conversionFactor": 1 / 2048}, "null")])
def test_files_are_joined_in_our_units(tmp_path, scale, codec):
    write(tmp_path / "a.avro", START + 60 * SECOND, scale, codec=codec)
    write(tmp_path / "b.avro", START, scale, codec=codec)
    signals = read_recording(tmp_path).signals
    assert signals.keys() == {"acc", "eda", "ibi"}
    assert ((signals["eda"].times - START) / SECOND).tolist() == [0, 0.25, 60, 60.25]
    assert signals["acc"].values.tolist() == [[0, -0.5, 1]] * 2
    assert ((signals["ibi"].times - START) / SECOND).tolist() == [0.75, 10, 60.75, 70]
    assert signals["ibi"].values.tolist() == [0.75, 1] * 2


def test_two_participants_are_not_mixed(tmp_path):
    write(tmp_path / "a.avro")
    write(tmp_path / "b.avro", participant="2")
    with pytest.raises(InvalidInputError, match=r"b\.avro: is of another participant"):
        read_recording(tmp_path)


def test_a_cut_file_is_refused(tmp_path):
    file = write(tmp_path / "a.avro")
    file.write_bytes(file.read_bytes()[:-30])
    with pytest.raises(InvalidInputError, match="is damaged"):
        read_recording(file)


def test_the_size_limit_reaches_inside_the_files_own_compression(tmp_path, monkeypatch):
    monkeypatch.setattr(embraceplus, "MAX_BLOCK_BYTES", 10_000)
    file = write(tmp_path / "a.avro", eda=[0.5] * 10_000)
    assert file.stat().st_size < 10_000
    with pytest.raises(TooLargeError):
        read_recording(file)


def test_a_real_file(data_dir):
    signals = read_recording(data_dir / "exports/embraceplus").signals
    counts = {channel: len(series) for channel, series in signals.items()}
    assert counts == {"bvp": 115_392, "eda": 7212, "temp": 1803, "acc": 115_424, "ibi": 1833, "steps": 11}
    assert (signals["temp"].times[0], signals["temp"].values[0]) == (1_733_294_202_961_752, 29.171875)
    assert np.median(np.linalg.norm(signals["acc"].values, axis=1)) == pytest.approx(1, abs=0.05)
