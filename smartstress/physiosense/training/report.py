"""The evaluation as Markdown tables, which are also readable in a terminal."""

from dataclasses import astuple
from typing import TypeAlias

from smartstress.physiosense.training import daily_metrics, metrics
from smartstress.physiosense.training.dataset import WRISTBAND
from smartstress.physiosense.training.evaluation import Outcomes
from smartstress.physiosense.training.metrics import Estimate, Scored

Rows: TypeAlias = list[list[str]]


def by_study(scored: list[Scored], *, daily: bool = False) -> dict[str, list[Scored]]:
    studies = sorted({item.recording.study for item in scored if item.recording.is_daily == daily})
    return {study: [item for item in scored if item.recording.study == study] for study in studies}


def report(people: Outcomes, studies: Outcomes) -> str:
    return "\n\n".join(_table(rows) for rows in (*_daily(people), *_laboratory(people, studies)) if len(rows) > 1)


def _daily(people: Outcomes) -> tuple[Rows, Rows]:
    rated = [["Days with ratings", "AUROC", "Scored", "High spans caught", "Episodes in 16 hours", "Time in episodes"]]
    unrated = [["Days without ratings", "Episodes a day", "Begun 01:00 to 06:00", "Asleep 01:00 to 06:00", "Scored"]]
    found = {
        f"{study}, {device}": daily_metrics.figures(part)
        for device, scored in people.network.items()
        for study, part in by_study(scored, daily=True).items()
    }
    for study, part in by_study(people.boosting, daily=True).items():
        rule = daily_metrics.of_conductance_rule([item.recording for item in part])
        found[f"{study}, skin conductance ranked against earlier wear"] = rule
        found[f"{study}, gradient boosting"] = daily_metrics.figures(part)._replace(caught=None)
    for name, one in found.items():
        hourly = one.episodes_an_hour
        if one.auroc:
            episodes = [_estimate(one.caught, ".0%"), _estimate(hourly, ".1f", 16), f"{one.share_in_episodes:.0%}"]
            row = [name, _estimate(one.auroc, ".3f"), f"{one.share_scored:.0%}"]
            rated.append(row + (episodes if one.caught else ["-"] * 3))
        else:
            asleep = "-" if one.small_hours_asleep is None else f"{one.small_hours_asleep:.0%}"
            row = [name, _estimate(hourly, ".1f", 24), str(one.in_the_small_hours)]
            unrated.append([*row, asleep, f"{one.share_scored:.0%}"])
    return rated, unrated


def _laboratory(people: Outcomes, studies: Outcomes) -> tuple[Rows, Rows]:
    by_device = {
        device: seated
        for device, scored in people.network.items()
        if (seated := [item for item in scored if not item.recording.is_daily])
    }
    ranking = {f"CNN-LSTM, {device}": scored for device, scored in by_device.items()}
    ranking["Gradient boosting, wristband"] = people.boosting
    if studies.boosting:
        ranking["CNN-LSTM trained without that study"] = studies.network[WRISTBAND]
        ranking["Gradient boosting trained without that study"] = studies.boosting
    aurocs = [["AUROC, stress against rest", *by_study(people.boosting)]] + [
        [name, *(_estimate(metrics.auroc(part), ".3f") for part in by_study(scored).values())]
        for name, scored in ranking.items()
    ]
    groups = by_device | {f"wristband, {study}": part for study, part in by_study(people.network[WRISTBAND]).items()}
    use = [
        [
            "In the laboratory",
            "Long tasks caught",
            "False episodes an hour",
            "Exercise above .5",
            "Scored",
            "Calibration error",
        ]
    ]
    for name, scored in groups.items():
        caught, false = metrics.episode_rates(scored)
        exercise = metrics.exercise_called_stress(scored)
        shares = "-" if exercise is None else f"{exercise:.1%}", f"{metrics.share_scored(scored):.1%}"
        error = f"{metrics.calibration_error(scored):.3f}"
        use.append([name.capitalize(), _estimate(caught, ".0%"), _estimate(false, ".2f"), *shares, error])
    return aurocs, use


def _estimate(estimate: Estimate | None, style: str, times: int = 1) -> str:
    if estimate is None:
        return "-"
    value, low, high = (f"{times * number:{style}}" for number in astuple(estimate))
    return f"{value} ({low} to {high})"


def _table(rows: Rows) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)
