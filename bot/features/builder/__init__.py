"""/build: a hand put together by taps, from its tiles or from the names of what it scores."""
