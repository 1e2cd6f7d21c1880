"""Puts a line from the terminal to the referee."""

import re
from dataclasses import replace

from bot import app
from bot.core.context import Context
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Reply
from bot.locales import tr, use_language
from bot.terminal.files import save, split_file
from bot.wording.refusals import refusal_reply

# What is left of bytes that are not UTF-8, on standard input and among the arguments; and UTF-16's zeros.
_UNDECODED = re.compile("[\ufffd\udc80-\udcff\0]")


async def answer(line: str, context: Context) -> Reply:
    line, attachment = split_file(line)
    if _UNDECODED.search(line):
        with use_language(context.language or context.asker.language):
            return refusal_reply(RefusalError(CommonCause.NOT_UTF8))
    reply = await app.answer(line, replace(context, attachment=attachment))
    if reply.file:
        with use_language(reply.language):
            try:
                reply.result["file"] = path = str(save(reply.file))
            except OSError as error:
                return refusal_reply(
                    RefusalError(CommonCause.FILE_NOT_SAVED, place=reply.file.name, reason=error.strerror)
                )
            reply.lead.append(tr("Saved in this folder as `{name}`.", name=path))
    return reply
