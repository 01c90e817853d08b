"""The CNN-LSTM. Its LSTM starts afresh for each quarter of an hour that it is shown, so it cannot tell the time."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from smartstress.physiosense.detection.inputs import LONG_VIEWS, SUMMARY, TRACES

_SEQUENCE_WIDTH = 12
_SUMMARY_WIDTH = 48
_CLIP = 1.5
LONG_CLIP = 3
# The differences from the long baseline, two for each of heart rate, conductance and variability.
LONG = [place for place, (view, _) in enumerate(SUMMARY) if view in LONG_VIEWS]
_OF_SKIN = torch.tensor([SUMMARY[place][1] == "conductance" for place in LONG])
_LONG = slice(LONG[0], None)
_SKIN = SUMMARY.index(("now", "conductance"))


class Standardise(nn.Module):
    centre: Tensor
    scale: Tensor

    def __init__(self, centre: Tensor, scale: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", centre)
        self.register_buffer("scale", scale)

    def forward(self, values: Tensor) -> Tensor:
        return (values - self.centre) / self.scale


def _filled(values: Tensor, clip: float) -> Tensor:
    return torch.where(values.isnan(), 0, values).clamp(-clip, clip)


def lacks_skin(summary: Tensor) -> Tensor:
    return summary[:, _SKIN].isnan()


class LongBaseline(nn.Module):
    """The long baseline's share of the log odds. It goes round the hidden layers, on weights of a fixed sign.

    Only daily recordings have a grown baseline. Given to those layers, it would tell them which study they are in.
    """

    weights: Tensor

    def __init__(self, weights: Tensor) -> None:
        super().__init__()
        self.register_buffer("weights", torch.stack([weights * _OF_SKIN, weights * ~_OF_SKIN], dim=1))

    def forward(self, summary: Tensor) -> Tensor:
        shares = _filled(summary[:, _LONG], LONG_CLIP) @ self.weights
        # Beside skin conductance, the heart's long baseline added only noise.
        return torch.where(lacks_skin(summary), shares[:, 1], shares[:, 0])


class CnnLstm(nn.Module):
    """Takes standardised inputs, with NaN for what is missing."""

    def __init__(self, copies: int = 1) -> None:
        super().__init__()
        steps_width = copies * _SEQUENCE_WIDTH
        width = copies * _SUMMARY_WIDTH
        self.convolutions = nn.Sequential(
            nn.Conv1d(len(TRACES), steps_width, kernel_size=3, stride=3),
            nn.ReLU(),
            nn.Conv1d(steps_width, steps_width, kernel_size=2, stride=2),
            nn.ReLU(),
        )
        self.lstm = nn.LSTM(steps_width, steps_width, batch_first=True)
        self.summary = nn.Sequential(nn.Dropout(0.1), nn.Linear(LONG[0] + len(TRACES), width), nn.ReLU())
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(steps_width + width, 1))

    def forward(self, traces: Tensor, summary: Tensor) -> Tensor:
        sequence, _ = self.lstm(self.convolutions(_filled(traces, _CLIP)).transpose(1, 2))
        is_missing = traces[:, :, -1].isnan().to(summary.dtype)
        measures = self.summary(torch.cat([_filled(summary[:, : LONG[0]], _CLIP), is_missing], dim=1))
        logits: Tensor = self.head(torch.cat([sequence[:, -1], measures], dim=1))
        return logits[:, 0]


def side_by_side(members: list[CnnLstm]) -> CnnLstm:
    """One wide network whose output is the members' mean. It takes fewer steps to run than they do."""

    def joined(name: str) -> Tensor:
        parts = [member.state_dict()[name] for member in members]
        if name == "head.1.bias":
            return torch.stack(parts).mean(dim=0)
        if name == "head.1.weight":
            halves = [part[:, :_SEQUENCE_WIDTH] for part in parts] + [part[:, _SEQUENCE_WIDTH:] for part in parts]
            return torch.cat(halves, dim=1) / len(members)
        if name.startswith("lstm"):  # whose rows are grouped by its four gates
            gates = zip(*(part.chunk(4) for part in parts), strict=True)
            return torch.cat([torch.cat(gate) if "bias" in name else _diagonal(gate) for gate in gates])
        return _diagonal(parts) if name == "convolutions.2.weight" else torch.cat(parts)

    wide = CnnLstm(len(members))
    wide.load_state_dict({name: joined(name) for name in wide.state_dict()})
    return wide.eval()


def _diagonal(blocks: Sequence[Tensor]) -> Tensor:
    """Weights by which each member's units hear only that member's."""
    rows = [[block * (row == column) for column in range(len(blocks))] for row, block in enumerate(blocks)]
    return torch.cat([torch.cat(row, dim=1) for row in rows])


class Ensemble(nn.Module):
    """Raw inputs to a calibrated probability, averaged over networks that each left out other people."""

    calibration: Tensor

    def __init__(
        self,
        scalers: tuple[Standardise, Standardise],
        members: list[CnnLstm],
        long_baseline: LongBaseline,
        calibration: Tensor,
    ) -> None:
        """`calibration` has a slope and a shift with skin conductance, and below them those without."""
        super().__init__()
        self.standardise_traces, self.standardise_summary = scalers
        self.network = side_by_side(members)
        self.long_baseline = long_baseline
        self.register_buffer("calibration", calibration)

    def forward(self, traces: Tensor, summary: Tensor) -> Tensor:
        summary = self.standardise_summary(summary)
        logits: Tensor = self.network(self.standardise_traces(traces), summary) + self.long_baseline(summary)
        both = logits[:, None] * self.calibration[:, 0] + self.calibration[:, 1]
        return torch.where(lacks_skin(summary), both[:, 1], both[:, 0]).sigmoid()
