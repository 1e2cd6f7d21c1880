"""Why something cannot be scored, as a code and its facts. Wording is the caller's job."""

from enum import Enum
from functools import partial
from typing import Literal

ErrorCode = Literal[
    "abort_needs_four",
    "abort_not_played",
    "bad_switch_value",
    "bad_table",
    "bad_value",
    "below_any_limit",
    "below_the_cap",
    "bonus_count_or_tile",
    "bonus_tile_twice",
    "cap_past_table",
    "claim_in_other_game",
    "dead_hand_counts",
    "discard_first",
    "discard_not_held",
    "dora_alone",
    "dora_beside_han",
    "draw_first",
    "earthly_not_from_east",
    "entry_no_longer_fits",
    "faan_needed",
    "faan_out_of_range",
    "fewer_kans_than_held",
    "fifth_copy",
    "fifth_copy_seen",
    "first_turn_with_discards",
    "first_turn_with_set",
    "fu_fixed",
    "fu_needed",
    "fu_needs_item",
    "fu_out_of_range",
    "game_over",
    "han_needed",
    "honba_in_thirds",
    "honroutou_alone",
    "ippatsu_with_rinshan",
    "ippatsu_without_riichi",
    "items_clash",
    "kita_needs_three",
    "last_tile_with_a_wall",
    "liable_seat_needed",
    "liable_to_self",
    "local_yaku_not_played",
    "min_above_cap",
    "mixed_styles",
    "nagashi_not_played",
    "named_too_often",
    "names_pass_total",
    "needs_bonus_tile",
    "needs_concealed",
    "needs_kong",
    "needs_open",
    "needs_two_kongs",
    "no_chi_in_three_player",
    "no_concealed_tiles",
    "no_entry_with_that_number",
    "no_flowers_in_set",
    "no_han",
    "no_hand_of_this_size",
    "no_north_seat",
    "no_reading",
    "no_such_honour",
    "no_such_player",
    "no_suit",
    "not_a_bonus_tile",
    "not_a_kong",
    "not_a_set",
    "not_a_tile",
    "not_for_dealer",
    "not_hundreds",
    "not_in_three_player",
    "not_quarters",
    "not_seated",
    "not_that_limit",
    "not_whole",
    "nothing_to_undo",
    "one_discard_only",
    "one_han_20_fu",
    "one_han_25_fu",
    "one_winning_tile",
    "only_for_dealer",
    "only_on_discard",
    "only_self_drawn",
    "only_the_dealer_is_left",
    "open_or_concealed",
    "open_tanyao_not_played",
    "out_of_range",
    "own_discard",
    "pairs_are_ryanpeikou",
    "payment_in_hundreds",
    "payment_out_of_range",
    "pays_oneself",
    "red_five_spelling",
    "renhou_not_played",
    "return_below_start",
    "riichi_not_ready",
    "riichi_on_open_hand",
    "riichi_only",
    "riichi_without_points",
    "robbed_tile_held",
    "ron_at_20_fu",
    "scores_over",
    "scores_short",
    "self_drawn_from",
    "set_word_alone",
    "share_count",
    "shared_self_draw",
    "shares_fall",
    "square_brackets",
    "suuankou_won_how",
    "swap_needs_two",
    "three_or_four_players",
    "three_or_four_scores",
    "tiles_too_long",
    "too_few_tiles",
    "too_many_indicators",
    "too_many_players",
    "too_many_ready",
    "too_many_tiles",
    "tsumo_2_han_25_fu",
    "two_dealers",
    "two_results",
    "uma_unbalanced",
    "unbalanced_scores",
    "unclear_suit",
    "unknown_item",
    "unknown_rule_set",
    "unknown_switch",
    "unmatched_bracket",
    "whole_hand_needed",
    "winner_dealt_in",
    "winner_needed",
    "winner_twice",
    "winning_tile_given",
    "wrong_set_word",
    "yakuman_out_of_range",
]


class ScoringError(ValueError):
    """Why something cannot be scored: `code` names the cause, and `facts` has its particulars."""

    def __init__(self, code: ErrorCode | Enum, **facts: object) -> None:
        """`scoring` gives an `ErrorCode`. A program can raise causes of its own, as members of an enum."""
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.code, **self.facts), (), self.__dict__


class InvalidError(ScoringError):
    """Not a tile, a hand, a number or a rule at all."""


class ImpossibleError(ScoringError):
    """Well formed, but it cannot happen in a game."""


class AmbiguousError(ScoringError):
    """It could mean two things that score differently."""
