"""The finder, which marks the middle and the axes of every tile, and the namer, which reads one."""

from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.features.picture.vision.faces import CROP_SIZE, FACES


def _conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Stage(nn.Module):
    """Halves the picture, then refines it."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.halve = _conv(inputs, outputs, 2)
        self.refine = nn.Sequential(_conv(outputs, outputs), _conv(outputs, outputs))

    def forward(self, picture: Tensor) -> Tensor:
        halved = self.halve(picture)
        return halved + self.refine(halved)


class Finder(nn.Module):
    """For each cell: the logit of a tile's middle, the log of its size, and its offset and two axes in that size."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_conv(3, 16, 2), _conv(16, 32, 2))
        self.down = nn.ModuleList([_Stage(32, 48), _Stage(48, 80), _Stage(80, 96)])
        self.narrow = nn.ModuleList([_conv(96, 80, kernel=1), _conv(80, 48, kernel=1)])
        self.merge = nn.ModuleList([_conv(80, 80), _conv(48, 64)])
        # Each coarse cell answers for four fine ones, which costs far less than working at their size.
        head = nn.Conv2d(64, 4 * 8, 1)
        head.bias.data = torch.tensor([-4, 2.4, 0, 0, 1, 0, 0, 1]).repeat_interleave(4)
        head.weight.data *= 0.1
        self.head = nn.Sequential(head, nn.PixelShuffle(2))

    def forward(self, pictures: Tensor) -> Tensor:
        levels = [self.stem(pictures - 0.5)]
        for stage in self.down:
            levels.append(stage(levels[-1]))
        merged = levels.pop()
        for narrow, merge in zip(self.narrow, self.merge, strict=True):
            merged = merge(levels.pop() + functional.interpolate(narrow(merged), scale_factor=2))
        return self.head(merged)


class Namer(nn.Module):
    """The logits of each face, then of each number of quarter turns."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_conv(3, 32, 2, kernel=5), _Stage(32, 48), _Stage(48, 96), _conv(96, 128, 2)),
            *(_conv(128, 192, kernel=1), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(192, len(FACES) + 4)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        centred = crops - crops.mean(dim=(1, 2, 3), keepdim=True)
        return self.layers(centred / (centred.abs().mean(dim=(1, 2, 3), keepdim=True) + 0.03))


def export(finder: nn.Module, namer: nn.Module, folder: Path) -> None:
    for name, net, size, free in (("finder", finder, 64, (2, 3)), ("namer", namer, CROP_SIZE, (0,))):
        path = folder / f"{name}.onnx"
        torch.onnx.export(
            net.eval(),
            (torch.zeros(1, 3, size, size),),
            path,
            input_names=["pictures"],
            dynamic_axes={"pictures": {axis: f"axis{axis}" for axis in free}},
            opset_version=17,
            dynamo=False,
        )
        _halve(path)


def _halve(path: Path) -> None:
    """Stores the weights in 16 bits. ONNX Runtime widens them once, as it loads the file."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        if weights.data_type == onnx.TensorProto.FLOAT and len(weights.dims) > 1:
            name, stored = weights.name, f"{weights.name}.half"
            weights.CopyFrom(
                onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weights).astype(np.float16), stored)
            )
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [stored], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)
