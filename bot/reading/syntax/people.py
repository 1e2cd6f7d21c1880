"""Who won, who dealt in and who is liable, from the frames that a line fits and the seats that it names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax import frames, whose
from bot.reading.syntax.seating import ME, Role, Seating, Statement, Who, seatings
from bot.reading.tokens import (
    Doubt,
    Meaning,
    Token,
    Way,
    doubt,
    fact,
    join,
    leave_out,
    option,
    read_as,
    understood,
)
from scoring.claims import PointsClaim
from scoring.seats import DEALER, Wind

_OF_A_HAND = ("item", "counted", "count", "limit", "read", "denied", "open", "closed", "tiles", "set")
_PLAYER, _VERB = "wind|seat|person", "wins|wins_off|how:ron|dealt_in|discard|pays"
_SIDES = {1: "right", 2: "across", 3: "left"}
_GIVEN: dict[str, Role] = {"seat": "winner", "from_": "discarder"}


def read(line: Line) -> None:
    if not line.is_about("lookup"):
        return
    _verbs_as_labels(line)
    _loser_between(line)
    _after_a_verb(line)
    _before_a_verb(line)
    _liable_between(line)
    _dealer_beside_a_price(line)
    _dealers_payment(line)
    line.record(join("seat", token.value, token) for token in line.of_kind("wind"))
    whose.read_riichi_in_play(line)
    _speaker_and_seat(line)
    frames.read(line)
    whose.read(line)
    _holder(line)
    _named_alone(line)
    _verb_alone(line)
    _what_the_discarder_pays(line)
    line.record(fact("tsumo", token.value == "tsumo", token) for token in line.of_kind("how"))
    if line.has("roles"):
        line.record(_seated(line))


def _as(role: Role, player: Token) -> Way:
    """The way to read a player as having a role, whatever stands beside them."""
    verb = {"winner": "wins", "discarder": "dealt_in", "payer": "pays", "liable": "liable"}[role]
    kind = "seat" if player.kind == "wind" else player.kind
    return read_as(player, Meaning("stop"), Meaning(kind, player.value), Meaning(verb), Meaning("stop"))


@rule(f"{_VERB} {_PLAYER} {_VERB} {_PLAYER}")
def _verbs_as_labels(line: Line, *words: Token) -> Findings:
    """In 和了 Bo 放銃 Cy, each verb may go with the name after it, or with the one before."""
    first_verb, first, second_verb, second = words
    if line.before(first_verb).kind not in _PLAYER.split("|") and second_verb.kind != first_verb.kind:
        first_lost = first_verb.kind in ("dealt_in", "discard", "pays")
        roles: tuple[Role, Role] = ("discarder", "winner") if first_lost else ("winner", "discarder")
        verbs = leave_out(first_verb, second_verb)
        ways = (_as(one, first).along_with(_as(other, second)).along_with(verbs) for one, other in (roles, roles[::-1]))
        yield doubt(ReadingCause.ROLES_UNCLEAR, words, *ways)


@rule(f"{_PLAYER} be|was? discarder {_PLAYER}")
def _loser_between(line: Line, first: Token, link: Token | None, word: Token, second: Token) -> Findings:
    """`Bo loser Cy winner`, unless a word before the first name shows that roles come first."""
    if line.before(first).kind not in ("wins", "colon"):
        pairs = [(first, second), (second, first)]
        ways = (_as("discarder", loser).along_with(_as("winner", winner)) for loser, winner in pairs)
        yield doubt(
            ReadingCause.ROLES_UNCLEAR, [first, word, second], *(way.along_with(leave_out(link, word)) for way in ways)
        )


@rule("how:ron|wins|wins_off|dealt_in wind|seat|person")
def _after_a_verb(line: Line, verb: Token, player: Token) -> Findings:
    """`ron east` and 出銃 莊家 may name either player. `ron dealer` is a short form, and names the winner."""
    is_spaced = not verb.text.isascii() and not verb.touches(player)
    # `ron the dealer`, `I ron dealer` and 荣和庄家 are sentences, in which the player is the verb's object.
    is_an_object = player.place > verb.place + 1 or verb.touches(player) or line.before(verb).value == ME
    is_in_doubt = {
        "how": player.kind == "wind" or (player.kind == "seat" and is_an_object),
        "wins": player.kind != "person" and is_an_object and not verb.text.isascii(),
        "wins_off": is_spaced,
        "dealt_in": player.kind != "person",
    }[verb.kind]
    subject = line.before(verb)
    has_a_subject = verb.kind == "dealt_in" and subject.kind in ("wind", "seat", "person")
    if has_a_subject and verb.value == "or_hit":  # 打 is to discard, or to hit
        pairs = (subject, player), (player, subject)
        ways = (_as("discarder", loser).along_with(_as("winner", winner)) for loser, winner in pairs)
        yield doubt(
            ReadingCause.ROLES_UNCLEAR, [subject, verb, player], *(way.along_with(leave_out(verb)) for way in ways)
        )
    has_a_verb = line.after(player).kind in ("dealt_in", "discard", "liable", "pays", "wins", "wins_off", "be", "from")
    if is_in_doubt and not has_a_subject and not has_a_verb and player.value != "nondealer":
        yield doubt(ReadingCause.ROLES_UNCLEAR, player, _as("discarder", player), _as("winner", player))


@rule("seat:dealer|wind|person discard|hit")
def _before_a_verb(line: Line, player: Token, verb: Token) -> Findings:
    """`dealer discard` may be the dealer's win on a discard, and 親直撃 a hit by the dealer."""
    has_an_object = line.after(verb).kind in ("wind", "seat", "person") or line.before(player).kind in (
        "from",
        "passive",
    )
    if (verb.kind == "hit" or player.value == "dealer") and not has_an_object:
        ways = (_as(role, player).along_with(read_as(verb, Meaning("how", "ron"))) for role in ("discarder", "winner"))
        line.doubts.append(doubt(ReadingCause.ROLES_UNCLEAR, player, *ways))
    yield from ()


@rule("wind|seat|person liable wind|seat|person")
def _liable_between(line: Line, first: Token, word: Token, second: Token) -> Findings:
    if line.before(first).kind not in ("from", "colon"):
        ways = (_as("liable", player).along_with(leave_out(word)) for player in (second, first))
        line.doubts.append(doubt(ReadingCause.LIABLE_UNCLEAR, word, *ways))
    yield from ()


@rule("how:tsumo count|limit|read* comma|stop|and? price? for? seat:dealer be|whose? price|really?")
def _dealer_beside_a_price(
    line: Line, how: Token, _: list[Token], pause: Token | None, *words: Token | None
) -> Findings:
    """`mangan tsumo, how much for the dealer?` may ask what the dealer pays."""
    price_first, _for, dealer, _link, price_last = words
    assert dealer
    is_asked = price_first or (price_last and (price_last.kind == "price" or (pause and pause.kind == "and")))
    if line.after(dealer).kind not in ("pays", "gets") and is_asked:
        ways = (_as(role, dealer).along_with(leave_out(_for)) for role in ("payer", "winner"))
        line.doubts.append(doubt(ReadingCause.ROLES_UNCLEAR, dealer, *ways))
    yield from ()


@rule("price:payment? for? seat:dealer whose? price:payment?")
def _dealers_payment(
    line: Line, before: Token | None, _for: Token | None, dealer: Token, *after: Token | None
) -> Findings:
    """For a self-draw, `dealer payment` and `cost for the dealer` may be the dealer's share."""
    if (after[-1] or (before and _for)) and any(how.value == "tsumo" for how in line.of_kind("how")):
        ways = (_as(role, dealer).along_with(leave_out(_for, after[0])) for role in ("payer", "winner"))
        line.doubts.append(doubt(ReadingCause.ROLES_UNCLEAR, dealer, *ways))
    yield from ()


@rule("person:me seat")
def _speaker_and_seat(line: Line, me: Token, seat: Token) -> Findings:
    """我莊家. In `pay me, dealer` the speaker is the object."""
    if line.before(me).kind not in ("to", "pays", "from", "wins_off"):
        yield join("roles", (Statement(ME, same_as=frames.people_in(line)[seat]),), me, seat)


@rule("person|seat have|be|whose|with item|counted|count|limit|read|open|closed|price|roles")
def _holder(line: Line, player: Token, verb: Token, thing: Token) -> Findings:
    """Whoever has the hand won it. After some of the hand has been said, though, this may be another player's."""
    earlier = line.tokens[: line.tokens.index(player)]
    earlier = [token for token in earlier if token.kind != "read" or token.value in ("hand", "claim")]
    comes_first = not any(token.kind in (*_OF_A_HAND, "how") for token in earlier)
    is_of_something_else = verb.kind == "whose" and thing.place > verb.place + 1  # `the dealer's tile`
    if player.value != ME and comes_first and not is_of_something_else:
        yield join("roles", (Statement(frames.people_in(line)[player], "winner"),), player, verb)


@rule("person|seat")
def _named_alone(line: Line, player: Token) -> Findings:
    """A seat or a name by itself is the winner's, and so is the speaker, who has no other part."""
    before, after = line.before(player), line.after(player)
    who = frames.people_in(line)[player]
    if (
        isinstance(who, int)
        and line.is_about("can")
        and before.kind != "be"
        and after.kind not in ("be", "was", "have", "whose", "item")
    ):
        yield join("roles", (Statement(who, "discarder"),), player)
    elif before.kind == "on" and after.kind != "whose":
        yield doubt(ReadingCause.ROLES_UNCLEAR, player, _as("payer", player), _as("winner", player))
    elif who == ME:
        if after.kind not in ("be", "was", "sits") or line.after(after).kind != "roles":
            yield join("roles", (Statement(ME, "winner"),), player)
    elif player.kind == "seat" or isinstance(player.value, Wind):
        is_an_aside = (
            bool(after.parts) and after.kind == "item" and before.kind in ("with", "comma")
        )  # `, east in riichi`
        is_anothers_riichi = after.value == "riichi" and (is_an_aside or ME in frames.people_in(line).values())
        has_a_verb = after.kind in ("be", "was", "have", "whose", "object")
        if isinstance(player.value, Wind) and player.kind == "seat" and not has_a_verb and _has_a_seated_winner(line):
            as_triplet = read_as(player, Meaning("shape", "triplet"), Meaning("wind", player.value))
            as_round = read_as(player, option("round", player.value))
            ways = (as_triplet, leave_out(player)) if line.is_about("entry") else (as_round, _as("winner", player))
            yield doubt(ReadingCause.TWO_MEANINGS, player, *ways, _as("discarder", player))
        elif before.kind == "on":
            yield doubt(ReadingCause.ROLES_UNCLEAR, player, _as("discarder", player), _as("winner", player))
        elif not has_a_verb and not is_anothers_riichi:
            yield join("roles", (Statement(who, "winner"),), player)
        else:
            clause = [token for token in line.rest_of_clause(player) if token.kind in (*_OF_A_HAND, "was")]
            clause = [after] if is_anothers_riichi else [token for token in clause if token.kind != "read"]
            choices = leave_out(player, clause), leave_out(player), _as("winner", player), _as("discarder", player)
            yield doubt(ReadingCause.ROLES_UNCLEAR, player, *choices)


def _has_a_seated_winner(line: Line) -> bool:
    """Whether the likely winner's seat is already known, so that a wind by itself must be something else."""
    has_a_name = any(token.kind == "person" and isinstance(token.value, Wind) for token in frames.people_in(line))
    statements = [said for clause in line.of_kind("roles") for said in clause.value]
    speaker_lost = any(said.who == ME and said.role not in (None, "winner") for said in statements)
    return has_a_name or (any(said.who == ME and said.same_as for said in statements) and not speaker_lost)


@rule("to_after? dealt_in|discard|hit|beaten|liable|wins_off to?")
def _verb_alone(line: Line, particle: Token | None, verb: Token, to: Token | None) -> Findings:
    """`dealt in` with no subject says that the win was a ron. If a seat is named as well, it may be the loser's."""
    seats = [token for token in line.of_kind("roles") if _is_only_a_seat(token)]
    has_a_loser = any(said.role in ("discarder", "payer") for token in line.of_kind("roles") for said in token.value)
    before = line.before(particle or verb)
    if verb.kind == "dealt_in" and before.kind == "roles" and before.parts[-1].touches(verb) and len(before.value) == 2:
        # In A俾B出銃 it may be said of B, whom a frame has made the winner.
        turned = _as("winner", before.parts[0]).along_with(_as("discarder", before.parts[-1]))
        yield doubt(ReadingCause.ROLES_UNCLEAR, verb, leave_out(verb), turned.along_with(leave_out(before, verb)))
    elif verb.kind in ("dealt_in", "beaten") and seats and not has_a_loser and not _has_a_winner(line):
        seat = _seat_in(seats[0])
        assert seat
        ways = (leave_out(seats[0], particle, verb, to).along_with(_as(role, seat)) for role in ("payer", "winner"))
        yield doubt(ReadingCause.ROLES_UNCLEAR, [seat, verb], *ways)
    elif verb.kind == "liable" and line.after(verb).kind in ("item", "counted") and verb.touches(line.after(verb)):
        as_liable = read_as(verb, Meaning("liable"), Meaning("stop"))
        yield doubt(ReadingCause.TWO_MEANINGS, verb, leave_out(verb), as_liable)  # 包正花 is `including a seat flower`
    elif verb.kind == "liable":
        yield fact("liable", "liable", verb)
    elif verb.kind == "beaten":
        yield join("roles", (Statement(ME, "payer"),), particle, verb)
    elif verb.kind == "wins_off":
        yield understood(verb)
    else:
        yield fact("tsumo", False, particle, verb, to)


@rule("discarder pays")
def _what_the_discarder_pays(line: Line, player: Token, verb: Token) -> Findings:
    """`how much does the shooter pay?` says that the win was a ron."""
    if line.has("price"):
        yield fact("tsumo", False, player, verb)


def _is_only_a_seat(roles: Token) -> bool:
    return _seat_in(roles) is not None and (len(roles.parts) == 1 or roles.value[0].same_as is not None)


def _seat_in(roles: Token) -> Token | None:
    return next((part for part in roles.parts if part.value == "dealer" or isinstance(part.value, Wind)), None)


def _has_a_winner(line: Line) -> bool:
    """In so many words, and not by a seat that stands alone."""
    clauses = [token for token in line.of_kind("roles") if len(token.parts) > 1]
    return any(said.role == "winner" and said.who != ME for token in clauses for said in token.value)


def _seated(line: Line) -> Findings:
    clauses = line.of_kind("roles")
    fitting = _fitting(line, clauses)
    if not fitting:
        yield _contradiction(line, clauses)
        yield understood(clauses)
        return
    statements = [said for clause in clauses for said in clause.value]
    with_a_role = {said.who for said in statements if said.role}
    onlookers = [
        said.who for said in statements if said.who not in (ME, *with_a_role) and not isinstance(said.who, Wind)
    ]
    if not onlookers or any(said.role == "winner" for said in statements):
        # Unless they lost, people ask about their own hand.
        fitting = [seating for seating in fitting if seating.winner is seating.seats[ME]] or fitting
    if onlookers and len({seating.winner is DEALER for seating in fitting}) > 1:
        yield _who_won(line, clauses, onlookers[-1])
        return
    yield from _winner(line, clauses, {seating.winner for seating in fitting})
    yield from _losers(line, clauses, fitting)
    yield understood(clauses)


def _who_won(line: Line, clauses: list[Token], onlooker: Who) -> Doubt:
    """Somebody's seat is given, but not their part: `my aunt is east, 3 han 40 fu`. They won, or the speaker did."""
    people = frames.people_in(line)
    person = next(token for token in people if people[token] == onlooker)
    # A copy of the token, so that each way adds a clause and takes nothing out.
    after_the_clauses = replace(person, place=clauses[-1].parts[-1].place + 0.5)
    ways = [_as("winner", replace(after_the_clauses, value=who)) for who in (person.value, ME)]
    ways += [leave_out(clauses), read_as(clauses, option("dealer", True))]
    return doubt(ReadingCause.ROLES_UNCLEAR, clauses, *ways)


def _fitting(line: Line, clauses: Sequence[Token]) -> list[Seating]:
    statements = [said for clause in clauses for said in clause.value]
    persons = {token: who for token, who in frames.people_in(line).items() if token.kind == "person"}
    if persons:  # otherwise a labelled seat needs no working out, and is checked by the command
        statements += [Statement(line.said(field), role) for field, role in _GIVEN.items() if line.said(field)]
    others: list[Who] = [who for token, who in persons.items() if token.value != ME]
    return seatings(statements, others)


def _contradiction(line: Line, clauses: list[Token]) -> Doubt:
    spoilers = [clause for clause in clauses if _fitting(line, [other for other in clauses if other is not clause])]
    ways = [*_ways_without(line, spoilers)] or [leave_out(clauses[:-1])]
    return doubt(ReadingCause.ROLES_UNCLEAR, spoilers or clauses, *ways)


def _ways_without(line: Line, spoilers: list[Token]) -> Iterator[Way]:
    """A name by itself may have some other part. The speaker's hand may be one that did not win."""
    for clause in reversed(spoilers):
        player = clause.parts[0]
        if len(clause.parts) == 1 and isinstance(player.value, Wind):
            riichi = line.after(line.after(clause)) if line.after(clause).kind == "comma" else line.after(clause)
            if riichi.value == "riichi" and "riichi_by" in line.grammar.options:
                stick = read_as(riichi, option("riichi_by", frozenset({player.value})))
                yield stick.along_with(leave_out(clause))
                yield stick.along_with(_as("discarder", player))
            yield _as("discarder", player)
    for clause in spoilers:
        if clause.value[0].role == "winner" and clause.parts[-1].kind not in ("wins", "seat"):
            yield leave_out(clause, [token for token in line.rest_of_clause(clause) if token.kind in _OF_A_HAND])
        yield leave_out(clause)


def _winner(line: Line, clauses: list[Token], winners: set[Wind]) -> Findings:
    about = [clause for clause in clauses if any(said.role in ("winner", None) for said in clause.value)] or clauses
    named = {part.value for clause in clauses for part in clause.parts if part.kind in ("seat", "person")}
    is_known = len(winners) == 1 and any(isinstance(value, Wind | int) for value in named)
    if is_known and "seat" in line.grammar.options:
        yield fact("seat", next(iter(winners)), about)
    if winners == {DEALER} or DEALER not in winners:
        is_implied = not line.is_about("points") and (is_known or about is clauses)
        if not is_implied or named & {"dealer", "nondealer"}:
            yield fact("dealer", DEALER in winners, about)


def _losers(line: Line, clauses: list[Token], fitting: list[Seating]) -> Findings:
    def those(*roles: Role) -> list[Token]:
        return [clause for clause in clauses if any(said.role in roles for said in clause.value)]

    def seat_of(role: Role) -> Wind | None:
        seats = {seat for seating in fitting for seat in seating.roles[role]}
        return seats.pop() if len(seats) == 1 else None

    claim = line.said("claim")
    if those("payer") and isinstance(claim, PointsClaim) and len(claim.amounts) == 1 and not line.is_about("entry"):
        yield fact("one_payer", True, those("payer"))
    elif those("payer") and not those("discarder") and not line.said("tsumo") and seat_of("payer"):
        yield from [fact("from_", seat_of("payer"), those("payer"))] if "from_" in line.grammar.options else []
    elif line.said("tsumo") and not line.has("price") and seat_of("payer"):
        for clause in those("payer"):
            if clause.parts[-1].kind == "pays":  # everyone pays for a self-draw, so why name one?
                ways = _as("liable", clause.parts[0]).along_with(leave_out(clause)), leave_out(clause)
                yield doubt(ReadingCause.ROLES_UNCLEAR, clause, *ways)
    if discarders := those("discarder"):
        yield fact("tsumo", False, discarders)
        if seat_of("discarder") and "from_" in line.grammar.options:
            yield fact("from_", seat_of("discarder"), discarders)
        steps = [said.who for clause in discarders for said in clause.value if said.who in _SIDES]
        if steps and "side" in line.grammar.options:
            yield fact("side", _SIDES[int(steps[0])], discarders)
    if those("liable"):
        yield fact("liable", seat_of("liable") or "liable", those("liable"))
