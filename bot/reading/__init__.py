"""From a line of text to a command's options: a vocabulary for each language, one lexer and one grammar for all."""
