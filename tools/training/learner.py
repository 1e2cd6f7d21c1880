"""One net in training, with the examples that it has lately been given."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from tools.training.optimiser import Muon

_DECAY = 0.05


class Learner:
    def __init__(self, net: nn.Module, losses: Callable[..., Tensor], batch: int, room: int, hardest: float) -> None:
        """An example is drawn in proportion to its last loss, up to `hardest`: the very worst are illegible."""
        self.net, self.losses = net.to(memory_format=torch.channels_last), losses
        self.batch, self.room, self.hardest = batch, room, hardest
        self.average = AveragedModel(net, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
        inner = [weights for weights in net.parameters() if weights.dim() > 1][1:-1]
        rest = [weights for weights in net.parameters() if all(weights is not other for other in inner)]
        self.optimisers = Muon(inner, _DECAY), torch.optim.AdamW(rest, weight_decay=0)
        self._columns: list[Tensor] = []
        self._need, self._added = torch.zeros(room), 0

    def learn(self, examples: list[Tensor], rate: float, seed: int) -> float:
        """Keeps the new examples, and takes one step. Returns the loss."""
        self._keep(examples)
        chance = torch.Generator().manual_seed(seed)
        places = torch.multinomial(self._need, self.batch, replacement=True, generator=chance)
        losses = self.losses(self.net, chance, *(column[places] for column in self._columns))
        self._need[places] = losses.detach().clamp(max=self.hardest)
        self.net.zero_grad()
        losses.mean().backward()
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.average.update_parameters(self.net)
        return losses.mean().item()

    def _keep(self, examples: list[Tensor]) -> None:
        self._columns = self._columns or [new.new_empty(self.room, *new.shape[1:]) for new in examples]
        places = torch.arange(self._added, self._added + len(examples[0])) % self.room
        for column, new in zip(self._columns, examples, strict=True):
            column[places] = new
        self._need[places] = self.hardest
        self._added += len(places)

    @property
    def saved_parts(self) -> list[Any]:
        return [self.net, self.average, *self.optimisers]
