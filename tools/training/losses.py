"""How wrong each net is on each example of a batch, which is varied afresh at each use."""

import torch
from torch import Generator, Tensor, nn
from torch.nn import functional

from bot.features.picture.vision.faces import BACK, CROP_REACH, CROP_SIZE, FACES
from tools.training.samples import LOOSE_REACH

_MIRRORED = (1, 1, 1, -1, 1, 1, -1, -1, 1)  # the sign that each layer of a scene's targets takes in a mirror


def _relit(pictures: Tensor, chance: Generator) -> Tensor:
    """With another exposure, colour balance and grain."""

    def normal(spread: float, channels: int = 1) -> Tensor:
        return torch.randn(len(pictures), channels, 1, 1, generator=chance) * spread

    pictures = pictures.contiguous()
    pictures = torch.lerp(pictures.mean(dim=1, keepdim=True), pictures, normal(0.22).exp()).clamp_(0.002, 1)
    pictures.log_().mul_(normal(0.2).exp()).add_(normal(0.08) + normal(0.035, 3)).exp_().add_(normal(0.03))
    pictures.addcmul_(torch.randn(pictures.shape[1:], generator=chance), normal(0.025).relu())
    return pictures.clamp_(0, 1).contiguous(memory_format=torch.channels_last)


def finder_losses(finder: nn.Module, chance: Generator, scenes: Tensor, targets: Tensor) -> Tensor:
    if torch.rand(1, generator=chance) < 0.5:
        scenes, targets = scenes.flip(2), targets.flip(3) * torch.tensor(_MIRRORED)[:, None, None]
    answer = finder(_relit(scenes.permute(0, 3, 1, 2) / 255, chance)).flatten(2)
    targets = targets.float().flatten(2)
    heat, counted, shape = targets[:, 0], targets[:, 1], targets[:, 2:]

    surprise = functional.binary_cross_entropy_with_logits(answer[:, 0], heat, reduction="none")
    finding = (surprise * (answer[:, 0].sigmoid() - heat) ** 2 * counted).sum(dim=1) / heat.sum().clamp(min=1)

    weight = heat * (heat > 0.2) / shape[:, 0].exp()
    shaping = ((answer[:, 1:] - shape).abs().sum(dim=1) * weight).sum(dim=1) / weight.sum().clamp(min=1)
    return (4 * finding + shaping) * len(scenes)


def namer_losses(namer: nn.Module, chance: Generator, crops: Tensor, names: Tensor) -> Tensor:
    count = len(crops)
    faces, turns = names.unbind(1)
    extra = torch.randint(4, (count,), generator=chance) * (torch.rand(count, generator=chance) < 0.4)
    cos, sin = torch.cos(extra * torch.pi / 2), torch.sin(extra * torch.pi / 2)
    turn = torch.stack([cos, sin, 0 * cos, -sin, cos, 0 * cos], dim=1).view(count, 2, 3)
    slip = torch.randn(count, 2, 3, generator=chance) * torch.rand(count, 1, 1, generator=chance) * 0.085
    grid = functional.affine_grid((turn + slip) * CROP_REACH / LOOSE_REACH, [count, 3, CROP_SIZE, CROP_SIZE], False)
    cut = functional.grid_sample(crops.permute(0, 3, 1, 2) / 255, grid, padding_mode="border", align_corners=False)
    answer = namer(_relit(cut, chance))
    naming = functional.cross_entropy(answer[:, : len(FACES)], faces, label_smoothing=0.005, reduction="none")
    turning = functional.cross_entropy(answer[:, len(FACES) :], (turns + extra) % 4, reduction="none")
    return naming + 0.15 * turning * (faces < BACK)
