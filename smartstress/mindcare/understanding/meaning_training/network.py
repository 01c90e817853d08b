"""A pretrained English encoder that is told the open question, and which words are in the person's calendar."""

import torch
from torch import Tensor, nn

from smartstress.mindcare.understanding.meaning import ASKED, INTENTS, MOODS, TAGS
from smartstress.mindcare.understanding.training.network import pretrained_encoder

PADDING = 0


class Network(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.encoder = pretrained_encoder(base)
        width = self.encoder.config.hidden_size
        self.asked = nn.Embedding(len(ASKED), width)
        self.in_calendar = nn.Embedding(2, width)
        nn.init.normal_(self.asked.weight, std=0.01)
        nn.init.normal_(self.in_calendar.weight, std=0.01)
        self.of_tokens = nn.ModuleList(nn.Linear(width, size) for size in (len(INTENTS), 1, 1, 1 + 2 * len(TAGS)))
        self.of_whole = nn.ModuleList(nn.Linear(2 * width, len(labels)) for labels in MOODS.values())

    def forward(self, ids: Tensor, asked: Tensor, in_calendar: Tensor) -> tuple[Tensor, ...]:
        """As `meaning_model.OUTPUTS` lists them."""
        present = ids != PADDING
        words = (
            self.encoder.get_input_embeddings()(ids) + self.asked(asked).unsqueeze(1) + self.in_calendar(in_calendar)
        )
        states = self.encoder(inputs_embeds=words, attention_mask=present).last_hidden_state
        mean = (states * present.unsqueeze(-1)).sum(dim=1) / present.sum(dim=1, keepdim=True)
        whole = torch.cat([mean, states[:, 0]], dim=-1)
        intents, attention, starts, tags = (head(states) for head in self.of_tokens)
        return intents, attention[..., 0], starts[..., 0], tags, *(head(whole) for head in self.of_whole)
