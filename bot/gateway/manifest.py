"""The commands as they are registered with Discord. Every option but a file is a string.

Any other kind of option makes Discord's client reject a pasted line before the bot hears of it.
A string has autocomplete unless it takes mentions: the @ and # lists do not open in a box with autocomplete.
"""

import inspect
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation

from bot.app import COMMANDS
from bot.core.command_list import Listed
from bot.gateway.interaction import LANGUAGES
from bot.gateway.responder import Responder
from bot.gateway.suggester import Suggester
from bot.locales import catalogue
from bot.reading.upload import Upload

log = logging.getLogger(__name__)

MESSAGE_COMMAND = "Ask the referee"
_DESCRIPTION_LENGTH = 100
_DESCRIPTIONS = {
    TranslationContextLocation.command_description,
    TranslationContextLocation.group_description,
    TranslationContextLocation.parameter_description,
}


class Manifest(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, responder: Responder, suggester: Suggester) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self._responder = responder
        self._suggester = suggester
        for name in COMMANDS.names:
            self.add_command(self._command_or_group(name))
        self.add_command(app_commands.ContextMenu(name=MESSAGE_COMMAND, callback=responder.posted_message))

    async def publish(self) -> None:
        """A failure is no reason to stop: the last sync still stands, and a crash loop would use up log-ins."""
        try:
            await self.set_translator(_Descriptions())
            synced = await self.sync()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.error("Commands were not synced: %s", error)
            if "integration_types" in str(error):
                log.error("Switch on both User Install and Guild Install in the developer portal, under Installation")
        except Exception:
            log.exception("Commands were not synced")
        else:
            log.info("Synced %d commands", len(synced))
        finally:
            await self.set_translator(None)

    async def command_ids(self) -> dict[str, int]:
        """By name. Without them, a reply's commands cannot be clicked."""
        try:
            return {command.name: command.id for command in await self.fetch_commands()}
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("The commands' ids could not be fetched: %s", error)
            return {}

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """Discord may go on showing another release's commands for a while."""
        await self._responder.outdated(interaction, error)

    def _command_or_group(self, name: str) -> app_commands.Command[Any, ..., None] | app_commands.Group:
        found = [self._command(full, listed) for full, listed in COMMANDS.listed(name).items()]
        if found[0].name == name:
            return found[0]
        group = app_commands.Group(name=name, description=found[0].description)
        for subcommand in found:
            group.add_command(subcommand)
        return group

    def _command(self, name: str, listed: Listed) -> app_commands.Command[Any, ..., None]:
        """discord.py reads a command's options off its callback's signature, so one is made up for it."""

        async def run(interaction: discord.Interaction, **_: object) -> None:
            await self._responder.command(interaction, name, listed)

        parameters = [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)]
        for place, (option_name, option) in enumerate(listed.options.items()):
            # Some options' names are Python keywords (`from`, `with`), so every parameter is numbered and renamed.
            box = f"box{place}"
            is_file = isinstance(option, Upload)
            is_required = place == 0 and listed.command.NEEDS_TEXT
            parameters.append(
                inspect.Parameter(
                    box,
                    inspect.Parameter.KEYWORD_ONLY,
                    default=inspect.Parameter.empty if is_required else None,
                    annotation=discord.Attachment if is_file else str,
                )
            )
            app_commands.rename(**{box: option_name})(run)
            app_commands.describe(**{box: _translatable(option.description, listed)})(run)
            if not is_file and not option.mentions:
                app_commands.autocomplete(**{box: self._autocomplete(listed, option_name)})(run)
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        description = _translatable(listed.command.DESCRIPTION, listed)
        return app_commands.Command(name=name.split()[-1], description=description, callback=run)

    def _autocomplete(self, listed: Listed, option_name: str) -> Any:
        async def suggest(interaction: discord.Interaction, _: str) -> list[app_commands.Choice[str]]:
            return await self._suggester.suggestions(interaction, listed, option_name)

        return suggest


def _translatable(description: str, listed: Listed) -> app_commands.locale_str:
    return app_commands.locale_str(description, game=listed.command.GAME)


class _Descriptions(app_commands.Translator):
    """Names stay in English: Discord's client matches the name shown, so a translated one would break shared lines."""

    async def load(self) -> None:
        """Uncached copies, which are freed after the sync: most bots are never asked in most languages."""
        self._catalogues = {locale: catalogue.__wrapped__(language) for locale, language in LANGUAGES.items()}

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in _DESCRIPTIONS or locale not in self._catalogues:
            return None
        messages = self._catalogues[locale]
        english = string.message
        translated = messages.pgettext(string.extras.get("game", ""), english)
        if translated == english:  # its game has no wording of its own
            translated = messages.gettext(english)
        return None if translated == english else translated[:_DESCRIPTION_LENGTH]
