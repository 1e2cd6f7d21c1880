"""The clauses in which players say who did what. Lookups and kept games share them."""

from collections.abc import Callable
from typing import cast

from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.seating import ME, Role, Statement, Who, who_is
from bot.reading.tokens import Matched, Token, join

# A word in capitals is a player, with that role. SUBJECT is said to be the player SEAT; with no SUBJECT, the last
# person named is. An element in brackets stays in the line for other rules. The first frame that fits is used.
_FRAMES = (
    # Frames in which a particle or a second player shows the direction.
    "DISCARDER be? dealt_in (HAND*) to WINNER",
    "DISCARDER be WINNER to_after (HAND*) object? dealt_in",
    "WINNER to_after DISCARDER be (HAND*) object? dealt_in",
    "PAYER be WINNER to_after|from_after (HAND*) (how?) beaten",
    "WINNER to_after|from_after (HAND*) (how?) beaten",
    "WINNER to_after (HAND*) object? dealt_in",
    "WINNER whose (HAND*) to_after dealt_in",
    "DISCARDER pays:for WINNER dealt_in",
    "pays:for WINNER dealt_in",
    "DISCARDER object|to_after (HAND*) hit",
    "DISCARDER object (how:ron)",
    "PAYER (how?) beaten by|to WINNER",
    "beaten by|to WINNER",
    "dealt_in to WINNER",
    "PAYER passive WINNER wins|wins_off|hit",
    "PAYER passive WINNER (how)",
    "PAYER pays WINNER",
    "PAYER pays (HAND*) to WINNER",
    "WINNER wins_off|hit DISCARDER whose?",
    "WINNER wins DISCARDER whose",
    "wins_off|hit from|on? DISCARDER",
    "from colon? DISCARDER whose? discard?",
    "DISCARDER from_after",
    "(how:ron) on DISCARDER",
    "discarder be|was|colon? DISCARDER",
    "dealt_in be|colon DISCARDER",
    "wins|wins_off be|was|colon|by+ WINNER",
    "(how:tsumo) by WINNER",
    "liable be|colon|on? LIABLE",
    # Seats.
    "SUBJECT be|was|whose|sits|colon+ SEAT",
    "SEAT be|was|colon SUBJECT",
    "sits SEAT",
    "SEAT using",
    # One player and a verb.
    "DISCARDER be|whose? dealt_in|discard|discarder to?",
    "DISCARDER be (HAND*) (how?) object|to_after? dealt_in",
    "PAYER be|whose? (HAND*) object? (how?) beaten",
    "PAYER be (HAND*) (how?) using pays",
    "PAYER be|whose? pays",
    "PAYER passive wins|wins_off|hit",
    "PAYER passive (how)",
    "LIABLE be|was? liable",
    "WINNER be? wins|wins_off|gets",
    "WINNER be|whose? (how)",
    "pays|to|for WINNER",
)
_PATTERNS = {
    **dict.fromkeys(("WINNER", "DISCARDER", "PAYER", "LIABLE", "SUBJECT"), "person|seat"),
    "SEAT": "seat",
    "HAND": "read|count|limit",
}
#: With nobody named as their subject, these verbs are about the speaker.
_OF_THE_SPEAKER: dict[str, Role] = {"dealt_in": "discarder", "beaten": "payer"}


def read(line: Line) -> None:
    """Joins each clause that fits a frame into a `roles` token, whose value is its statements."""
    for frame in _RULES:
        frame(line)


def people_in(line: Line) -> dict[Token, Who]:
    """Everyone whom the line names, whether or not a frame has taken them."""
    people: list[Token] = []
    for token in line.tokens:
        people += [part for part in token.parts or [token] if token.kind == "roles" and part.kind in ("person", "seat")]
        people += [token] if token.kind in ("person", "seat") else []
    return {token: who_is(token, people[:index]) for index, token in enumerate(people)}


def _rule_for(frame: str) -> Callable[[Line], None]:
    elements = frame.split()
    names = [element.strip("()?*+") for element in elements]
    pattern = [
        element.strip("()").replace(name, _PATTERNS.get(name, name))
        for element, name in zip(elements, names, strict=True)
    ]

    @rule(" ".join(pattern))
    def apply(line: Line, *matched: Matched) -> Findings:
        players = {
            name: token
            for name, token in zip(names, matched, strict=True)
            if isinstance(token, Token) and name.isupper()
        }
        taken = [tokens for element, tokens in zip(elements, matched, strict=True) if not element.startswith("(")]
        if statements := _statements(line, players, join("", None, *taken)):
            yield join("roles", statements, *taken)

    return apply


def _statements(line: Line, players: dict[str, Token], clause: Token) -> tuple[Statement, ...]:
    people = people_in(line)
    if seat := players.get("SEAT"):
        named_before = [token for token in people if token.kind == "person" and token.place < seat.place]
        is_of_the_speaker = clause.parts[-1].kind == "using" or not named_before
        subject = players.get("SUBJECT") or (None if is_of_the_speaker else named_before[-1])
        return (Statement(people[subject] if subject else ME, same_as=people[seat]),)
    statements = [Statement(people[token], cast(Role, name.lower())) for name, token in players.items()]
    if list(players) == ["WINNER"] and statements[0].who != ME:
        roles = [_OF_THE_SPEAKER[part.kind] for part in clause.parts if part.kind in _OF_THE_SPEAKER]
        statements += [Statement(f"anyone {clause.place}", role) for role in roles]
    return tuple(statements)


_RULES = [_rule_for(frame) for frame in _FRAMES]
