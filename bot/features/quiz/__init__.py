"""/quiz: a hand to score, with the usual mistakes as its wrong answers."""
