"""The rule reference: entries as data files, and their search."""
