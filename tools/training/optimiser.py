"""Muon, which teaches small nets more from each batch than Adam does. PyTorch's own takes no convolutions."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """With every singular value brought near one, by Newton and Schulz's iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(weights, {"lr": 0, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights.data))
            momentum.lerp_(weights.grad, 0.1)
            update = _orthogonal(weights.grad.lerp(momentum, 0.9).flatten(1))
            as_large_as_adams = 0.2 * math.sqrt(max(update.shape))
            weights.data.mul_(1 - group["lr"] * group["weight_decay"])
            weights.data.sub_(update.view(weights.shape), alpha=group["lr"] * as_large_as_adams)
