"""The CNN-LSTM. Its LSTM runs within one window and starts afresh for the next, so it cannot tell the time."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from smartstress.physiosense.detection.inputs import SUMMARY
from smartstress.physiosense.signal.features import TRACES

_SEQUENCE_WIDTH = 16
_SUMMARY_WIDTH = 48
_CLIP = 1.5


class Standardise(nn.Module):
    centre: Tensor
    scale: Tensor

    def __init__(self, centre: Tensor, scale: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", centre)
        self.register_buffer("scale", scale)

    def forward(self, values: Tensor) -> Tensor:
        return (values - self.centre) / self.scale


def fill_missing(traces: Tensor, summary: Tensor) -> tuple[Tensor, Tensor]:
    """Clips standardised inputs and turns NaN into zero, adding a flag for each trace that is present."""

    def filled(values: Tensor) -> Tensor:
        return torch.where(values.isnan(), torch.zeros_like(values), values).clamp(-_CLIP, _CLIP)

    return filled(traces), torch.cat([filled(summary), (~traces[:, :, 0].isnan()).to(summary.dtype)], dim=1)


class CnnLstm(nn.Module):
    def __init__(self, copies: int = 1) -> None:
        super().__init__()
        steps_width = copies * _SEQUENCE_WIDTH
        width = copies * _SUMMARY_WIDTH
        self.convolutions = nn.Sequential(
            nn.Conv1d(len(TRACES), steps_width, kernel_size=6, stride=3),
            nn.ReLU(),
            nn.Conv1d(steps_width, steps_width, kernel_size=3, stride=2),
            nn.ReLU(),
        )
        self.lstm = nn.LSTM(steps_width, steps_width, batch_first=True)
        self.summary = nn.Sequential(nn.Dropout(0.1), nn.Linear(len(SUMMARY) + len(TRACES), width), nn.ReLU())
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(steps_width + width, 1))

    def forward(self, traces: Tensor, summary: Tensor) -> Tensor:
        sequence, _ = self.lstm(self.convolutions(traces).transpose(1, 2))
        logits: Tensor = self.head(torch.cat([sequence.mean(dim=1), self.summary(summary)], dim=1))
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

    def __init__(
        self, traces: Standardise, summary: Standardise, members: list[CnnLstm], slope: float, shift: float
    ) -> None:
        super().__init__()
        self.standardise_traces = traces
        self.standardise_summary = summary
        self.network = side_by_side(members)
        self.slope = slope
        self.shift = shift

    def forward(self, traces: Tensor, summary: Tensor) -> Tensor:
        logits: Tensor = self.network(*fill_missing(self.standardise_traces(traces), self.standardise_summary(summary)))
        return (self.slope * logits + self.shift).sigmoid()
