"""Every kind of token, with an example. The vocabulary and the rules' patterns may use only these."""

_EXAMPLES = """
    neutral         `the`, `please`: no sentence can turn on it, and no rule sees it
    unknown         any word that the vocabulary lacks
    link            a web address
    aside           `nearly`, `last round`: the term beside it likely does not hold
    correction      `sorry`, いや
    refuse          `nagashi` in a win: the value names the cause of the refusal
    option          a labelled value, or a phrase that stands for one
    label           the label of a command's first option, which is only a hint
    read            a token that a fact or a doubt has cited

    comma stop slash colon open_paren close_paren open_square close_square      punctuation
    and or but but_after plus minus times only with on for to from by if in     as in English; `but_after` is 以外
    be was have whose                  `is` and は, `was`, `has`, and `'s` and の
    object using to_after from_after   the particles を, で, に and から
    passive         被
    not not_after yes                  `no`, and the words that follow their term: なし, あり
    and_or_wins     和
    earlier         `already`
    included        `including`
    each            `each`, オール
    price           `how much`; its value is `what` or `count` where it may ask something else
    really          `?`, `is it`: a question to be answered by yes or no
    says            `he says`, `claim`
    asks game leans   words that show what is asked, that name a game, or that sound like one

    number decimal scale scaled        `3`, `7.7`, `thousand`, and a number with its scale
    plural rank                        `fives`, `2nd`
    counter rods quantity              枚 and 隻, 本, and a number with its counter
    unit count                         `han`, and a number with its unit
    points amount score                `points` and `jade`, a payment, and a player's points

    item counted denied                a yaku or a pattern, one with how many, and one that the hand lacked
    limit           `mangan`, 爆棚
    open closed furiten last_tile on_table        as in English

    notation suit dragon red wind_tile            `234m`, `bamboo`, `haku`, `red`, 東
    tiles red_five set                            loose tiles, `red 5p`, and a set on the table
    call several                                  `pon`, and a mark that its word may call several sets
    set_of shape shapes                           `a pung of`, `pair`, `pairs`
    winning waiting_on won_on marked              `winning tile`, `waiting on`, and that tile in words or after `+`
    indicator tiles_for                           words that lead to the tiles of an option, such as `discards`
    flowers some_flowers other_flower             `flowers`, some whose seat is unsaid, and another seat's
    bonus flower_number                           `plum`, 號

    wind            `east`, until it is known to be a tile, a seat or the round
    round round_word hand_number       東場, `round`, 局
    seat seat_word sits                `dealer` or 東家, `seat`, `sitting`
    person          `I`, `she`, `my aunt`, so many seats on from the speaker, or a named player's seat
    name_or_word    a player's name that is also a word of the game
    letter          `A`, which may label a score
    everyone nobody rest both rival    as in English
    roles           a clause that says who did what

    how drew        `tsumo` or `ron`, and `drew` with no tile
    wins wins_off gets                 `won`, `ronned` with its object, `receives`
    dealt_in discard discarder         the verb, the tile and the player
    hit beaten pays liable             `direct hit`, `was ronned`, `pays`, 包

    side            `left` or `right`, which names a player only after `from:`
    may may_after move asked           `can I`, できる, a move that is no other term, and the move in question
    state boolean group said           `tenpai`, a program's `true`, a list of players, and one with its state
    behind ahead versus versus_after me   for /need: `behind`, `ahead`, `chasing`, まで, and the speaker's place

    rules rules_word switch stake      a rule set or a switch with its value, `rules`, `kiriage`, 二五雞
    bound bound_after                  `cap`, 番起
    setting setting_after oka          `uma`, 持ち, and the oka with its amount
"""
#: Each line begins with its kinds, and two spaces or more part them from the example.
KINDS = frozenset(kind for line in _EXAMPLES.splitlines() for kind in line.strip().partition("  ")[0].split())
