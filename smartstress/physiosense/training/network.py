"""The CNN-LSTM. Its LSTM runs within one window and starts afresh for the next, so it cannot tell the time."""

import torch
from torch import Tensor, nn

_WIDTH = 24
_CLIP = 5.0


class Standardise(nn.Module):
    """Scales inputs and turns missing ones (NaN) into zeros, with a flag for each that is present."""

    centre: Tensor
    scale: Tensor

    def __init__(self, centre: Tensor, scale: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", centre)
        self.register_buffer("scale", scale)

    def forward(self, values: Tensor) -> Tensor:
        present = ~torch.isnan(values)
        scaled = torch.where(present, (values - self.centre) / self.scale, torch.zeros_like(values))
        return torch.cat([scaled.clamp(-_CLIP, _CLIP), present.to(values.dtype)], dim=1)


class CnnLstm(nn.Module):
    def __init__(self, traces: int, measures: int) -> None:
        super().__init__()
        self.convolutions = nn.Sequential(
            nn.Conv1d(traces, _WIDTH, kernel_size=6, stride=3),
            nn.ReLU(),
            nn.Conv1d(_WIDTH, _WIDTH, kernel_size=6, stride=3),
            nn.ReLU(),
        )
        self.lstm = nn.LSTM(_WIDTH, _WIDTH, batch_first=True)
        self.summary = nn.Sequential(nn.Linear(measures, _WIDTH), nn.ReLU())
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * _WIDTH, 1))

    def forward(self, traces: Tensor, measures: Tensor) -> Tensor:
        sequence, _ = self.lstm(self.convolutions(traces).transpose(1, 2))
        logits: Tensor = self.head(torch.cat([sequence.mean(dim=1), self.summary(measures)], dim=1))
        return logits[:, 0]


class Ensemble(nn.Module):
    """Raw inputs to a probability, averaged over networks that differ in their seed."""

    def __init__(self, traces: Standardise, measures: Standardise, members: list[CnnLstm]) -> None:
        super().__init__()
        self.standardise_traces = traces
        self.standardise_measures = measures
        self.members = nn.ModuleList(members)

    def forward(self, traces: Tensor, measures: Tensor) -> Tensor:
        inputs = self.standardise_traces(traces), self.standardise_measures(measures)
        return torch.stack([member(*inputs) for member in self.members]).mean(dim=0).sigmoid()
