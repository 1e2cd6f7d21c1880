"""/help: the commands, by example."""
