"""Reads a command's text into the values of its options. docs/words.md says how to add a word or a rule.

A line is answered only when every word is accounted for. `reader.read` takes it through these steps:

    text, pastes    Lower case and ordinary forms, with what other programs write put as a player would type it
    typos           A plain slip of the finger is corrected, and the reply says so
    lexer           Tokens, each with a kind (`token_kinds`) and a value, from the `vocabulary` and the options
    syntax          Rules join tokens, and yield facts and doubts that cite them
    questions       If a token is left over or in doubt, the line's faithful readings, to offer as buttons

For `3 han 40 fu, not dealer`, the tokens are `number unit number unit comma not seat`. Rules join them into
`count count comma seat`, which give the facts han=3, fu=40 and dealer=False. A comma needs no fact, so that is all.
"""
