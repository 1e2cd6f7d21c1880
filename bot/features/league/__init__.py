"""/league: a server's standings."""
