"""How much one file may hold. With any file within these, the bot stays under 512 MiB."""

MOST_BYTES = 8_000_000
MOST_UNPACKED_BYTES = 64_000_000  # a workbook is a zip archive
MOST_GAMES = 10_000
MOST_ROWS = 6 * MOST_GAMES  # an export has a row for each player
MOST_COLUMNS = 200
MOST_CELLS = 700_000
MOST_SCORES = 7 * MOST_GAMES
MOST_NAMES = 1_000
MOST_HEADINGS = 20_000  # in all its tables
LONGEST_CELL = 1_000  # the rest of a longer one is not looked at
