"""/game: keeps the score of a whole game.

The way of `/game win`: `run.py` hands the text to `typed_entry.py`. There `typed/` reads it into a report
(`reports.py`), and `wins.py` scores the report. `channel.py` checks who is asking and adds the entry to the game
(`kept.py`), `store.py` saves it, and `views/scoreboard.py` shows it. A form joins that way through `sent_forms.py`.
"""
