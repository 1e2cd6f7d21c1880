"""The one source of randomness in a scene."""

import math
import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Chance(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def odds(self, probability: float) -> bool:
        return self.random() < probability

    def within(self, limit: float) -> float:
        return self.uniform(-limit, limit)

    def scale(self, low: float, high: float) -> float:
        """As likely to be doubled as halved."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Array:
        return self.arrays.uniform(low, high, 3)

    def near(self, *colours: tuple[int, int, int], spread: float = 12) -> Array:
        return np.clip(self.arrays.normal(self.choice(colours), spread), 0, 255)
