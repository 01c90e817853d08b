"""The evaluation as Markdown tables, which are also readable in a terminal."""

from smartstress.physiosense.training import metrics
from smartstress.physiosense.training.dataset import WRISTBAND
from smartstress.physiosense.training.evaluation import Outcomes
from smartstress.physiosense.training.metrics import Estimate, Scored


def by_study(scored: list[Scored]) -> dict[str, list[Scored]]:
    studies = sorted({item.recording.study for item in scored})
    return {study: [item for item in scored if item.recording.study == study] for study in studies}


def report(people: Outcomes, studies: Outcomes) -> str:
    ranking = {f"CNN-LSTM, {device}": scored for device, scored in people.network.items()}
    ranking["Gradient boosting, wristband"] = people.boosting
    if studies.boosting:
        ranking["CNN-LSTM trained on the other study"] = studies.network[WRISTBAND]
        ranking["Gradient boosting trained on the other study"] = studies.boosting
    aurocs = [["AUROC, stress against rest", *by_study(people.boosting)]] + [
        [name, *(_estimate(metrics.auroc(part), ".3f") for part in by_study(scored).values())]
        for name, scored in ranking.items()
    ]
    groups = people.network | {
        f"wristband, {study}": part for study, part in by_study(people.network[WRISTBAND]).items()
    }
    use = [
        ["In use", "Long tasks caught", "False episodes an hour", "Exercise above .5", "Scored", "Calibration error"]
    ]
    for name, scored in groups.items():
        caught, false = metrics.episode_rates(scored)
        exercise = metrics.exercise_called_stress(scored)
        shares = "-" if exercise is None else f"{exercise:.1%}", f"{metrics.share_scored(scored):.1%}"
        error = f"{metrics.calibration_error(scored):.3f}"
        use.append([name.capitalize(), _estimate(caught, ".0%"), _estimate(false, ".2f"), *shares, error])
    return f"{_table(aurocs)}\n\n{_table(use)}"


def _estimate(estimate: Estimate, style: str) -> str:
    return f"{estimate.value:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)
