"""Trains both nets on one stream of scenes: `python -m tools.training.train PACK FOLDER`. Run it again to resume."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset, default_collate

from tools.training.learner import Learner
from tools.training.losses import finder_losses, namer_losses
from tools.training.nets import Finder, Namer, export
from tools.training.pack import Pack
from tools.training.samples import Sample, make_sample

STEPS = 5_400
NEW_SCENES = 6  # at each step; each gives about fourteen crops
RATE, WARM_UP_STEPS, COOLING_SHARE = 4e-3, 50, 0.5
STEPS_A_SAVE = 100


class Scenes(Dataset):
    def __init__(self, pack: Pack, seed: int) -> None:
        self.pack, self.seed = pack, seed

    def __getitem__(self, number: int) -> Sample:
        return make_sample(self.pack, f"{self.seed} {number}")


def _examples(samples: list[Sample]) -> list[list[Tensor]]:
    scenes, targets, crops, names = default_collate(samples)
    filled = names[..., 0] >= 0
    return [[scenes, targets], [crops[filled], names[filled]]]


def train(pack: Pack, folder: Path, seed: int, steps: int) -> None:
    """The scenes, the finder and the namer each keep one thread busy."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    finder = Learner(Finder(), finder_losses, batch=16, room=8_000, hardest=2)
    namer = Learner(Namer(), namer_losses, batch=240, room=120_000, hardest=0.8)
    parts, checkpoint, done = [*finder.saved_parts, *namer.saved_parts], folder / "checkpoint.pt", 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    numbers = range(done * NEW_SCENES, steps * NEW_SCENES)
    stream = DataLoader(Scenes(pack, seed), NEW_SCENES, sampler=numbers, num_workers=1, collate_fn=_examples)
    started, losses = time.monotonic(), []
    with ThreadPoolExecutor(2) as pool:
        for step, examples in enumerate(stream, done + 1):
            rate = RATE * min(step / WARM_UP_STEPS, 1, (1 - step / steps) / COOLING_SHARE)
            losses.append([*pool.map(Learner.learn, (finder, namer), examples, [rate] * 2, [seed * 10**7 + step] * 2)])
            if step % STEPS_A_SAVE == 0 or step == steps:
                torch.save((step, [part.state_dict() for part in parts]), checkpoint)
                export(finder.average.module, namer.average.module, folder)
                finding, naming = torch.tensor(losses[-STEPS_A_SAVE:]).mean(dim=0)
                seconds = time.monotonic() - started
                print(f"step {step}, {seconds:.0f} s: finder {finding:.3f}, namer {naming:.3f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    train(Pack.load(arguments.pack), arguments.folder, arguments.seed, arguments.steps)
