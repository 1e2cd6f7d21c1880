"""From each player's part to seats: the winner's, the discarder's, and that of whoever is liable."""

from bot.reading.line import Line
from bot.reading.syntax.mentions import Who
from bot.reading.tokens import Token, fact
from scoring.seats import DEALER, SEATS, Wind


def conclude(line: Line) -> None:
    """What is said of one person in several places is put together."""
    mentions = line.of_kind("who", "part")
    winner = _winning_person([token.value for token in mentions])
    self_drawn = (
        line.said("tsumo") or line.said("self_draw") or any(how.value == "tsumo" for how in line.of_kind("how"))
    )
    my_seat = _all_said_of("me", mentions).seat or (_winners_seat(line, mentions) if winner == "me" else None)
    speaker_won = any(token.value == Who("me", part="winner") for token in mentions)
    for token in mentions:
        who: Who = token.value
        only_says_who_deals = who == Who(wind=DEALER, dealer=True) and (
            my_seat not in (None, DEALER) or (speaker_won and " is " in line.typed(token))
        )
        part = who.part or ("winner" if who.person in (None, winner) and not only_says_who_deals else None)
        if part == "payer":
            part = None if self_drawn or who.person == winner else "discarder"
        if who.person and who.part and not (who.seat or who.offset) and (who.person == winner) == (part == "winner"):
            who = who.also(_all_said_of(who.person, mentions))
        if who.offset and not who.seat and my_seat:
            who = who._replace(wind=_seat_after(my_seat, who.offset, line.said("players") or 4))
        line.swap(token, *_facts(who, part, token))


def _winning_person(mentions: list[Who]) -> str:
    """The speaker, unless the line has them losing, or has somebody else win, or speaks only of somebody else."""
    winners = [who.person for who in mentions if who.person and who.part == "winner"]
    if winners:
        return "me" if "me" in winners else winners[0]
    me = next((who for who in mentions if who.person == "me" and (who.seat or who.dealer is False)), None)
    if me and any(who.part == "winner" and who.seat != me.seat and DEALER in (who.seat, me.seat) for who in mentions):
        return "other"
    losers = {who.person for who in mentions if who.part}
    others = [who.person for who in mentions if who.person and who.person not in (*losers, "me")]
    if "me" in losers:
        return others[0] if others else "other"
    is_only_of_another = others and not any(who.person == "me" for who in mentions)
    return others[0] if is_only_of_another else "me"


def _winners_seat(line: Line, mentions: list[Token]) -> Wind | None:
    bare = (token.value.seat for token in mentions if not token.value.person and token.value.part in (None, "winner"))
    return line.seat_said() or next(filter(None, bare), None)


def _all_said_of(person: str, mentions: list[Token]) -> Who:
    known = Who()
    for token in mentions:
        if token.value.person == person:
            known = known.also(token.value._replace(part=None))
    return known


def _seat_after(seat: Wind, offset: int, players: int) -> Wind:
    return SEATS[(SEATS.index(seat) + (-1 if offset == 3 else offset)) % players]


def _facts(who: Who, part: str | None, token: Token) -> list[Token]:
    if part == "winner":
        said = {"seat": who.wind, "dealer": who.dealer}
        return [fact(field, value, token) for field, value in said.items() if value is not None]
    if part == "discarder":
        return [fact("from_", who.seat, token) if who.seat else token.becomes("by_discard")]
    return [fact("liable", who.seat or "liable", token)] if part == "liable" else []
