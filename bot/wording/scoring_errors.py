"""The sentence for each error that `scoring` raises. The error's facts fill the {gaps}."""

from bot.locales import N_
from scoring.errors import ErrorCode

SENTENCES: dict[ErrorCode, str] = {
    "game_over": N_("This game is over. `/game undo` takes back its last entry, and `/game start` begins another."),
    "nothing_to_undo": N_("Nothing has been entered yet. `/game cancel` deletes the game."),
    "three_or_four_players": N_("Riichi is played by three or four, not {given}."),
    "no_such_player": N_("This game has only {players} players."),
    "winner_needed": N_("A win needs a winner."),
    "winner_twice": N_("One player is named as the winner twice."),
    "winner_dealt_in": N_("A player cannot win on their own discard."),
    "shared_self_draw": N_("Several players can win only on one discard. Say whose with `from:`."),
    "riichi_without_points": N_("A player with under 1,000 points cannot declare riichi (`riichi_points=on`)."),
    "riichi_only": N_("Hong Kong mahjong has no riichi, noten payments or abortive draws."),
    "riichi_not_ready": N_(
        "A player in riichi is not among those who are ready. Add them; or it is a chombo, unless the hand was "
        "dead (`dead:` and the name)."
    ),
    "dead_hand_counts": N_("A dead hand is not ready, and has no nagashi mangan."),
    "nagashi_not_played": N_("This game does not play nagashi mangan (`nagashi=off`)."),
    "abort_not_played": N_("This game does not play that abortive draw, so the hand goes on."),
    "abort_needs_four": N_("That abortive draw takes four players."),
    "unbalanced_scores": N_("Settling up takes scores that add up to nothing."),
    "entry_no_longer_fits": N_("Entry {number} would no longer fit, so nothing was changed. {cause}"),
    "no_entry_with_that_number": N_(
        "There is no entry with that number: the last is {entries}. `/game show` lists them."
    ),
    "payment_in_hundreds": N_("Riichi points are paid in hundreds. Give the amount in full, as in `1000`."),
    "payment_out_of_range": N_("A payment is more than nothing, and at most {most}."),
    "not_quarters": N_("An amount is a whole number, a half or a quarter."),
    "pays_oneself": N_("A payment goes from one player to another."),
    "not_seated": N_("That names a player who has no seat in that hand. `/game swap` gives them one."),
    "swap_needs_two": N_("A swap takes two different players, and at least one of them must have a seat."),
    "too_many_players": N_("At most {most} players can take turns in one game."),
    "two_results": N_("Another seat already plays for that player's result, and nobody can have two."),
    "bad_value": N_("{place} is no value for {option}. It takes one such as {usual}."),
    "not_whole": N_("{place} is not a whole number."),
    "out_of_range": N_("{option} runs from {least} to {most}, so it cannot be {given}."),
    "tiles_too_long": N_("Tiles can take at most {most} characters."),
    "not_a_tile": N_("I can't read {place} as tiles. Suits are `m`, `p` and `s`; honours are `1z` to `7z`."),
    "no_suit": N_("{place} has no suit. Put `m`, `p`, `s` or `z` after the digits."),
    "mixed_styles": N_(
        "At {place} the suit comes before its digits, but elsewhere after them. Keep to one style, and put a "
        "space after honours."
    ),
    "unclear_suit": N_("I can't tell which suit {place} is. Use `m` for characters, `p` for dots and `s` for bamboo."),
    "red_five_spelling": N_(
        "{place} could be a red five, or a red dragon and a five. A red five is `0p` or `r5p`, and the dragon `7z`."
    ),
    "no_such_honour": N_(
        "{place} has a tile that does not exist. Honours run from `1z` to `7z`: East, South, West, North, white, "
        "green, red."
    ),
    "unmatched_bracket": N_("The bracket at {place} has no partner."),
    "square_brackets": N_(
        "Square brackets are around both three tiles and four, so I can't tell whether the kong was called. Write"
        " called sets in `( )`, and only a concealed kong in `[ ]`."
    ),
    "not_a_set": N_("{tiles} is not a set. A called set is a run of three in one suit, or three or four of a kind."),
    "not_a_kong": N_("{tiles} is not a kong, which is four of a kind."),
    "set_word_alone": N_("{word} goes before the tiles of its set, as in `pon 555z`."),
    "wrong_set_word": N_("{tiles} is not a {word}."),
    "one_winning_tile": N_(
        "Only one tile wins, but {place} marks another number of them. Put `+` before that tile, and a space after it."
    ),
    "winning_tile_given": N_("A waiting hand has no winning tile yet. Leave out the tile marked `+`."),
    "no_concealed_tiles": N_("A hand needs its concealed tiles too: at least the pair."),
    "too_few_tiles": N_(
        "That is {counted} tiles, and I need {size}, a kong counting as three. Outside its declared sets I read "
        "{tiles}."
    ),
    "too_many_tiles": N_(
        "That is {counted} tiles, and I need {size}. Outside its declared sets I read {tiles}. A kong goes in "
        "brackets, `(1111m)` called or `[1111m]` concealed, and counts as three."
    ),
    "fifth_copy": N_("There are {copies} of {tile}, and a set of tiles has only four."),
    "fifth_copy_seen": N_(
        "With the indicators, kita and discards there are {copies} of {tile}, and a set of tiles has only four."
    ),
    "not_a_bonus_tile": N_(
        "{place} is not a bonus tile. Flowers are `1f` to `4f` and seasons `5f` to `8f`; their names work too."
    ),
    "bonus_count_or_tile": N_(
        "{place} could be how many bonus tiles there are, or which. Say which: `2f` is flower 2, and `15f` is "
        "flower 1 and season 1."
    ),
    "bonus_tile_twice": N_("{tile} is there twice, and a set has one of each bonus tile."),
    "self_drawn_from": N_("A self-drawn win has no discarder, but {seat} is named as one."),
    "own_discard": N_("{seat} cannot win on their own discard."),
    "liable_to_self": N_("{seat} cannot be liable for their own win."),
    "liable_seat_needed": N_(
        "Part of this hand is paid as usual, so it matters whether the liable player is the dealer. Give their seat."
    ),
    "bad_table": N_("A table has three or four players, and no fewer than 0 honba or sticks."),
    "no_north_seat": N_("With three players there is no North seat."),
    "only_the_dealer_is_left": N_("With three players, and South and West paying, the winner can only be the dealer."),
    "not_in_three_player": N_("That needs {tile}, and three-player mahjong has no `2m` to `8m`."),
    "no_chi_in_three_player": N_("Three-player mahjong has no chi, so a run cannot be called."),
    "kita_needs_three": N_("Kita belongs to three-player mahjong. Add `players:3` if that is the game."),
    "too_many_indicators": N_("At most {most} indicators are ever turned over."),
    "han_needed": N_("Say what the hand is worth: its han, a limit such as mangan, or its yaku by name."),
    "no_han": N_("A win needs at least 1 han."),
    "fu_needed": N_("At {han} han the payment depends on the fu."),
    "fu_out_of_range": N_("No hand has {fu} fu. Fu runs from {least} to {most}."),
    "yakuman_out_of_range": N_("One hand holds from 1 to {most} yakuman."),
    "ron_at_20_fu": N_(
        "There is no ron at 20 fu. Only pinfu by tsumo has 20; pinfu by ron, or an open hand with no other fu, has 30."
    ),
    "one_han_20_fu": N_(
        "There is no 1 han 20 fu. Only pinfu by tsumo has 20 fu, and with menzen tsumo that is 2 han; any other "
        "hand has at least 30."
    ),
    "one_han_25_fu": N_("There is no 1 han 25 fu. Only seven pairs has 25 fu, and it is 2 han by itself."),
    "tsumo_2_han_25_fu": N_(
        "There is no tsumo at 2 han 25 fu. Only seven pairs has 25 fu, and with menzen tsumo that is 3 han."
    ),
    "not_that_limit": N_("That count is {actual}, not {limit}."),
    "below_any_limit": N_("That count is below mangan, not {limit}."),
    "unknown_item": N_("I don't know {item}."),
    "items_clash": N_("{items} cannot be in one hand: {aspect}."),
    "named_too_often": N_("One hand cannot have {item} that often: {most} is the most."),
    "names_pass_total": N_("The names come to at least {least}, which is more than the {given} given as the total."),
    "dora_beside_han": N_("I can't tell whether the dora are already in the {han} han."),
    "fu_fixed": N_("{item} is {fixed} fu here, not {fu}."),
    "fu_needs_item": N_("Only a concealed hand with {item} has {fu} fu."),
    "needs_concealed": N_("Only a concealed hand can have {items}, but this one is called open."),
    "open_or_concealed": N_("Is the hand open? Concealed it is {concealed} han, and open {open}."),
    "pairs_are_ryanpeikou": N_(
        "Seven pairs of one suit's 2 to 8 also read as ryanpeikou and pinfu. That pays more, so it is what counts."
    ),
    "honroutou_alone": N_(
        "Honroutou always comes with toitoi or chiitoitsu, and they differ in fu. Name the one it has."
    ),
    "suuankou_won_how": N_(
        "By ron, suuankou can only be the single-wait form, which these rules double. Say `ron` or `tsumo`."
    ),
    "dora_alone": N_("Dora are not a yaku, and a win needs one. Name the yaku too."),
    "open_tanyao_not_played": N_("These rules have `kuitan=off`, so tanyao does not count on an open hand."),
    "local_yaku_not_played": N_(
        "{item} is a local yaku, and these rules do not play it. The switch for it is {switch}."
    ),
    "needs_open": N_("Only an open hand can have {item}, but this one is called concealed."),
    "renhou_not_played": N_(
        "These rules have `renhou=off`, so renhou is not a yaku. Name the hand's other yaku, or add "
        "`rules:renhou=mangan`."
    ),
    "faan_needed": N_("Say what the hand is worth: its faan, `limit`, or its patterns by name."),
    "below_the_cap": N_("That count is {given} faan, not the limit of {cap}."),
    "faan_out_of_range": N_("Only {min} to {cap} faan are paid under these rules."),
    "only_self_drawn": N_("{item} can only be self-drawn, but this win is on a discard."),
    "only_on_discard": N_("{item} can only be won on another player's tile, but this win is self-drawn."),
    "only_for_dealer": N_("Only the dealer, East, can have {item}."),
    "not_for_dealer": N_("The dealer, East, cannot have {item}."),
    "earthly_not_from_east": N_("An Earthly hand is won on the very first discard, which is East's."),
    "first_turn_with_set": N_("{item} comes before any set is declared, but this hand has one."),
    "riichi_on_open_hand": N_(
        "Riichi needs a concealed hand, but this one has a called set. A concealed kong is written `[1111m]`."
    ),
    "ippatsu_without_riichi": N_("Ippatsu only follows a riichi."),
    "ippatsu_with_rinshan": N_("A kong ends the chance of ippatsu, so it cannot go with rinshan."),
    "first_turn_with_discards": N_("{item} comes before the winner's first discard, but discards are given."),
    "one_discard_only": N_(
        "Ippatsu after a double riichi comes when the winner has made just one discard, but more are given."
    ),
    "no_reading": N_("The tiles do not make a complete hand."),
    "needs_kong": N_("{item} needs a kong in the hand: `(1111m)` called, or `[1111m]` concealed."),
    "needs_two_kongs": N_("Consecutive kongs needs at least two kongs in the hand."),
    "needs_bonus_tile": N_("A flower replacement needs a bonus tile. Say which, as in `flowers:2f`."),
    "no_flowers_in_set": N_("These rules have `flowers=off`: the set has no bonus tiles."),
    "robbed_tile_held": N_("A robbed kong has the other three {tile}, so the hand cannot hold one too."),
    "two_dealers": N_("You and your rival cannot both be the dealer."),
    "too_many_ready": N_("No more than the {players} players at the table can be ready."),
    "three_or_four_scores": N_("I need three or four scores, in starting seat order, and found {given}."),
    "not_hundreds": N_("Scores go in hundreds, and {points} does not. Give each in full, as in `42300`."),
    "scores_short": N_(
        "Those scores add up to {total}, which is {difference} short of {expected}. Check them, or set the points"
        " that each player started on with the `start` switch."
    ),
    "scores_over": N_(
        "Those scores add up to {total}, which is {difference} more than {expected}. Check them, or set the "
        "points that each player started on with the `start` switch."
    ),
    "claim_in_other_game": N_("That claim counts in the other game's units."),
    "unknown_rule_set": N_("This game has no rule set {name}. It has {known}."),
    "unknown_switch": N_("This game has no switch {switch}. `/houserules show` lists its switches."),
    "bad_switch_value": N_("{value} is no value for {switch}. Its usual values are {usual}."),
    "return_below_start": N_("`return` ({back}) cannot be below `start` ({start}). Set both."),
    "min_above_cap": N_("`min` ({min}) cannot be above `cap` ({cap}): no hand could win."),
    "cap_past_table": N_(
        "The published payouts end at {most} faan. For a higher `cap`, give the house's own shares too, as in "
        "`payout=4,8,12,…`."
    ),
    "share_count": N_("`payout` lists {given} shares, but faan {min} to {cap} need {needed}, one each."),
    "shares_fall": N_("In `payout`, a share cannot be smaller than the one before it."),
    "no_hand_of_this_size": N_(
        "That is {counted} tiles. A hand has 13, or 14 before a discard, and part of one has three fewer for each"
        " set left out. Outside its declared sets I read {tiles}."
    ),
    "discard_first": N_("That hand has a tile to discard first."),
    "draw_first": N_("That hand is a tile short, so it has nothing to discard."),
    "fewer_kans_than_held": N_("The table cannot have {kans} kans when this hand holds {held}."),
    "last_tile_with_a_wall": N_("It cannot be the last tile with `wall:{wall}`."),
    "whole_hand_needed": N_(
        "That is {counted} tiles with the one in question, and this ruling needs the whole hand: 14, a kong "
        "counting as three."
    ),
    "discard_not_held": N_("After that call, no `{tile}` would be left in the hand to discard."),
    "uma_unbalanced": N_("An uma with a value for every place must add up to 0, and this one comes to {total}."),
    "honba_in_thirds": N_(
        "`honba_value` is what one honba adds to a ron. Each payer of a tsumo adds a third of it, so it goes in "
        "steps of 300."
    ),
}

#: Each completes "X and Y cannot be in one hand: ...".
CLASHES = {
    "sets": N_("they need different kinds of sets"),
    "room": N_("together they need more sets than a hand has"),
    "suits": N_("they need different numbers of suits"),
    "honours": N_("one needs honour tiles and another allows none"),
    "ends": N_("they ask different things of the 1s, 9s and honours"),
    "kongs": N_("they need different numbers of kongs"),
    "called": N_("one needs called sets and another allows none"),
    "bonus": N_("one needs a bonus tile and another allows none"),
    "moment": N_("each needs the winning tile to come at a different moment"),
    "first_turn": N_("a win on the first turn comes before any riichi"),
    "first_go_round": N_("the first two mean a win within one go-round of the deal, with nothing called"),
    "kong_ends_ippatsu": N_("a kong ends the chance of ippatsu"),
    "all_called": N_("one needs every set called and another does not allow it"),
    "which_suit": N_("they need different suits"),
    "lone_tile": N_("they need different winning tiles"),
    "twin_runs": N_("one needs the same run twice and another cannot have it"),
    "green": N_("one needs a tile that is not all green"),
    "copies": N_("one suit has too few copies of its tiles for all of them"),
    "three_runs": N_("they need different runs"),
    "big_honours": N_("they need different honour tiles"),
    "wind_triplets": N_("they need different numbers of wind triplets"),
    "chicken": N_("a chicken hand is one whose tiles earn nothing"),
}
