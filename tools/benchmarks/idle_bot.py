"""The yardstick: an ordinary discord.py bot that does no work."""

import io
import os
import random

import discord
from discord import app_commands

_FILE = random.Random(0).randbytes(20_000)
_CHOICES = [app_commands.Choice(name="3 han 40 fu, dealer tsumo: 2,600 all", value="3 40 dealer tsumo")]


class IdleBot(discord.Client):
    async def setup_hook(self) -> None:
        tree = app_commands.CommandTree(self)
        tree.add_command(number)
        tree.add_command(hand)
        await tree.sync()


async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return _CHOICES


@app_commands.command(description="A fixed embed with two buttons")
@app_commands.autocomplete(text=_suggest)
async def number(interaction: discord.Interaction, text: str) -> None:
    await interaction.response.send_message(embed=_embed(), view=_buttons())


@app_commands.command(description="The same, with a 20 kB file")
async def hand(interaction: discord.Interaction, text: str) -> None:
    embed, file = _embed().set_image(url="attachment://hand.png"), discord.File(io.BytesIO(_FILE), "hand.png")
    await interaction.response.send_message(embed=embed, view=_buttons(), file=file)


def _embed() -> discord.Embed:
    embed = discord.Embed(title="3 han 40 fu · dealer tsumo", description="2,600 all")
    return embed.add_field(name="Payments", value="East +7,800\nSouth −2,600\nWest −2,600\nNorth −2,600")


def _buttons() -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    view.stop()  # or discord.py would keep every one, and flatter the real bot's memory
    for label in ("Ron", "Non-dealer"):
        view.add_item(discord.ui.Button(label=label, custom_id=label))
    return view


if __name__ == "__main__":
    IdleBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])
