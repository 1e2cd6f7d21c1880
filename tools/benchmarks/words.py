"""How long a line takes to read: everyday lines, and the worst that fit the length limit.

uv run python -m tools.benchmarks.words
"""

import time
from contextlib import suppress

from bot.app import COMMANDS
from bot.features.ask import MOST_CHARACTERS
from bot.reading.lexer import MOST_NUMBERS, MOST_TOKENS, tokens_of
from bot.reading.text import MAX_LENGTH
from bot.reading.typos import with_slips_corrected
from scoring import ScoringError

RUNS = 7
EVERYDAY = (
    "/riichi 3 40 dealer tsumo",
    "/riichi I riichi'd and drew it myself, pinfu, two dora but no ura. What does everyone pay?",
    "/riichi 親の満貫ツモ 2本場 供託1",
    "/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo seat:west round:south dora:3m",
    "/riichi-hand I ponned red dragons and had 234 bamboo, 567 dots, 789 characters and two 9 dots, off the dealer",
    "/hk wun yat sik and dui dui woo, my aunt chut chung",
    "/hk half flsuh, all pomgs, self drwa",
    "/hk-hand 碰咗紅中 一二三萬 四五六萬 七八九萬 一對西 自摸 冇花",
    "/final Ann 42300 Bo 31000 Cy 18700 Di 8000 uma 10-30",
    "/ask how much is a half flush with all pongs if I drew it myself?",
)
#: Each is repeated for as long as a line may be, and up to its limits on words and numbers.
REPEATED = (
    *("1 ", "1", "1,", "1+", "1m ", "1m", "m1", "(", "(1m)", "東", "中 ", "一", "の", "a", "a ", "e ", "x:", "a=b "),
    *("dora 1 ", "pon 5z ", "riichi 1 han ", "no ", "i am east ", "west pays ", "two 9 dots ", "8000 ", "flower 2 "),
    *("tsuom ", "qzxv ", "half flsuh ", "dui ", "gong seung hoi ", "how much is ", "ann 100 ", "tenpai east ", ":1m:"),
)
LOOKUPS = ("riichi", "riichi-hand", "hk", "hk-hand", "waits", "can", "need", "draw", "final", "points", "ask")


def milliseconds(line: str) -> float:
    """The least CPU time of several runs, with the command's words already loaded."""
    times = []
    for _ in range(RUNS):
        tokens_of.cache_clear()
        with_slips_corrected.cache_clear()
        start = time.process_time()
        with suppress(ScoringError):
            COMMANDS.parse(line)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def long_lines(command: str) -> list[str]:
    room = MOST_CHARACTERS if command == "ask" else MAX_LENGTH - len(f"/{command} ")
    repeats = (
        MAX_LENGTH,
        MOST_TOKENS,
        MOST_TOKENS // 2,
        MOST_TOKENS // 3,
        MOST_NUMBERS,
        MOST_NUMBERS // 2,
    )
    return sorted({f"/{command} {(piece * times)[:room]}" for piece in REPEATED for times in repeats})


def main() -> None:
    for line in EVERYDAY:
        print(f"{milliseconds(line):6.2f} ms  {line[:70]}")
    print("\nThe slowest long line to each command:")
    for command in LOOKUPS:
        took, line = max((milliseconds(line), line) for line in long_lines(command))
        print(f"{took:6.2f} ms  {line[:40]}… ({len(line)} characters)")


if __name__ == "__main__":
    main()
