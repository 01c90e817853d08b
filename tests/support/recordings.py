import zipfile

from smartstress.physiosense.signal.series import SECOND, to_datetime

RATES = {"bvp": 64, "eda": 4, "temp": 4, "acc": 32, "hr": 1}


def e4_files(signals, dated=False):
    """The text of an Empatica E4 export's files, with either style of start time."""
    files = {}
    for channel, series in signals.items():
        start = f"{to_datetime(series.times[0]):%F %T}" if dated else f"{series.times[0] / SECOND:.6f}"
        columns = 3 if channel == "acc" else 1
        rows = (series.values * 64).round() if channel == "acc" else series.values[:, None]
        header = [", ".join([start] * columns), ", ".join([f"{RATES[channel]:.6f}"] * columns)]
        files[f"{channel.upper()}.csv"] = "\n".join([*header, *(",".join(map(repr, row)) for row in rows.tolist()), ""])
    return files


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path
