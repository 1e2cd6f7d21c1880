"""Reads a reply as a player would, without depending on its exact words."""

import re

from tests.support.causes import words_of_cause

PASTED = "/riichi han:3 fu:40 dealer tsumo"
HAND = "/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo"
# 4 han 30 fu by ron, which shows whether kiriage is played.
PLAIN, ROUNDED_UP = [7700], [8000]


def score(reply):
    """The amounts in the headline."""
    headline = re.search(r"^## (.*)", reply.embeds[0]["description"], re.MULTILINE)
    assert headline, reply.text
    return [int(amount.replace(",", "")) for amount in re.findall(r"\d[\d,]*", headline[1])]


async def four_thirty(discord, who):
    return score(await discord.paste("/riichi 4 30", who))


def refused(reply, code):
    """Whether it is a private refusal for that cause, however the cause is worded."""
    return reply.private and words_of_cause(code) in reply.text


def lines_offered(reply):
    return re.findall(r"`(/[^`]+)`", reply.text)
