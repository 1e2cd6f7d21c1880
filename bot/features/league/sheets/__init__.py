"""Reads a league's games from a club's sheet, or from this bot's export.

A file becomes rows of text (`files`). Its headings (`headings`) say which layout it has (`layouts`), and that gives
each game's cells (`tables`), which are then read and checked (`games`). What is not certain is asked, never guessed.
"""
