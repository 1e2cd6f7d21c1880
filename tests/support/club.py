"""What an example of /game or /league needs to have happened before it."""

_BEFORE = {
    "game": ["/game start Ann Bo Cy Di", "/game draw none"],
    "league": ["/league add Ann 42300 Bo 31000 Cy 18700 Di 8000", "/league add Annie 96 Bo -32 Cy -64 Di 0 game:hk"],
}


def lines_before(line: str) -> list[str]:
    name, subcommand, *_ = [*line.removeprefix("/").split(), ""]
    match name, subcommand:
        case "game", "start" | "new":
            return ["/game cancel"]
        case "game", _:
            return ["/game cancel", *_BEFORE[name]]
        case "league", "add":
            return []
        case "league", "join":
            return [*_BEFORE[name], "/league split Annie"]
        case "league", "split":
            return [*_BEFORE[name], "/league join Ann Annie"]
        case "league", "restore":
            return [*_BEFORE[name], "/league remove last"]
        case "need", _ if not any(map(str.isdigit, line)):
            return ["/game cancel", *_BEFORE["game"]]
    return _BEFORE.get(name, [])
