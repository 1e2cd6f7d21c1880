"""Why /houserules refuses."""

from bot.core.refusal import Cause
from bot.locales import N_


class HouseRulesCause(Cause):
    GAME_NEEDED = N_("Say which game: `riichi` or `hk`.")
    RULES_NEEDED = N_("Say which rules to set: a rule set's name, switches, or both.")
    NOT_IN_SERVER = N_("House rules belong to a server. Elsewhere, add `rules:` to a command.")
    BOT_NOT_IN_SERVER = N_(
        "House rules can only be changed where the bot has been added to the server. Here, add `rules:` to a command."
    )
    NEEDS_MANAGE_SERVER = N_(
        "Only members with the Manage Server permission can change house rules. Anyone can look, or add `rules:` "
        "to a command."
    )
    BREAKS_CHANNEL = N_("Nothing was changed, because it would not fit the rules of <#{channel}>. {reason}")
    DATABASE_DOWN = N_("The house rules cannot be reached just now. Try again shortly.")
    NOT_THIS_SERVERS_CHANNEL = N_(
        "That is not a channel of this server, or not one that I can see. Go there and say `channel` instead."
    )
    ONE_RESET_AT_A_TIME = N_("Reset one thing at a time: a game's rules, `language` or `mostly`.")
    TOO_MANY_SWITCHES = N_(
        "Nothing was changed: one place's rules for a game can take {most} characters at most. Start afresh from "
        "the nearest rule set's name."
    )
