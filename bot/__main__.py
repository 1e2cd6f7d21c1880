"""The program: the bot, a prompt, one answer, or a stream of JSON. Each loads only what it uses."""

import argparse
import asyncio
import gc
import io
import sys

from pydantic import ValidationError

from bot.settings import Settings
from bot.storage.errors import NewerDatabaseError


def main() -> int:
    gc.set_threshold(10_000)  # loading and replying make many objects, and few cycles
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    parser = argparse.ArgumentParser(
        prog="mahjong-referee",
        description="Scores riichi and Hong Kong mahjong. "
        "Alone, it serves Discord if DISCORD_TOKEN is set, and otherwise opens a prompt.",
    )
    parser.add_argument("--json", action="store_true", help="answer each line of standard input with one JSON object")
    parser.add_argument(
        "line",
        nargs=argparse.REMAINDER,
        help="serve; health (whether the bot is connected); or a command, such as /riichi 3 40",
    )
    arguments = parser.parse_args()
    words = [word for word in arguments.line if word != "--json"]  # it may come after the command too
    as_json = arguments.json or "--json" in arguments.line
    try:
        return _run(" ".join(words), Settings(), as_json=as_json)
    except ValidationError as error:
        sys.exit(_settings_faults(error))
    except UnicodeDecodeError:
        sys.exit(".env is not UTF-8 text. Save it as UTF-8.")
    except NewerDatabaseError as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, BrokenPipeError):
        return 1


def _settings_faults(error: ValidationError) -> str:
    lines = []
    for fault in error.errors():
        setting = str(fault["loc"][0]).upper() if fault["loc"] else "Settings"
        lines.append(f"{setting}: {fault['msg'].removeprefix('Value error, ')}")
    return "\n".join([*lines, "Each setting is explained in .env.example."])


def _run(line: str, settings: Settings, *, as_json: bool) -> int:
    if line == "health":
        from bot.health import check

        return check(settings.health_file)
    # PostgreSQL's driver cannot use the loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        if line == "serve" or (not line and not as_json and settings.discord_token):
            from bot.gateway.serve import serve

            return runner.run(serve(settings))
        if line:
            gc.disable()  # one answer is over before there is anything worth collecting
        from bot import terminal

        return runner.run(terminal.run(line, settings, as_json=as_json))


if __name__ == "__main__":
    sys.exit(main())
