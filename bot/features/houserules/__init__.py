"""/houserules: the rules that a server or a channel plays by."""
