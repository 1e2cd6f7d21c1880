"""Lines as players say them, by kind. Each must read as the same request in the documented syntax."""

import re

import pytest

from bot.app import COMMANDS
from tests.bot.asking import answer, offers

HAND = "234m 678p 345s 78s 22p"


def reads_as(said, plain, asked):
    meant = answer(plain if plain.startswith("/") else f"{said.split()[0]} {plain}").result
    if asked:
        assert meant in [answer(line).result for line in offers(said)[:3]]
    else:
        assert answer(said).result == meant, COMMANDS.parse(said).line()


def table(text):
    """A row is what was said, and what it means: after `=>` if it is answered at once, or `?>` if it is asked."""
    rows = []
    for row in text.strip().splitlines():
        said, sign, plain = re.split(" ([=?])> ", row.strip())
        rows.append((said, plain, sign == "?"))
    return pytest.mark.parametrize(("said", "plain", "asked"), rows, ids=[row[0] for row in rows])


@table("""
    /riichi hey, what would two han fifty fu pay if I'm the dealer? thanks => 2 50 dealer
    /riichi すみません、子の50符2翻ロンは何点でしょうか => 2 50
    /riichi 请问闲家两番五十符自摸是多少点 => 2 50 tsumo
    /hk 唔該，六番自摸每位要畀幾多呀 => 6 self-draw
    /hk luk faan tsi mor, gei dor chin ah => 6 self-draw
    /hk tsing yut sick => full flush
    /points thirty nine hundred => 3900
    /points ゴンニ => 5200
    /points 1300 from each player => 1300 all
""")
def test_whole_questions(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi riichi pinfu without ippatsu => riichi, pinfu
    /riichi riichi pinfu, no dora or ura => riichi, pinfu
    /riichi riichi, ippatsu: no, pinfu => riichi, pinfu
    /riichi riichi pinfu, the ura didn't land ?> riichi, pinfu
    /riichi tanyao pinfu, never called riichi => tanyao, pinfu
    /riichi 2 50, I wasn't dealer and didn't draw it => 2 50
    /riichi 立直 平和 一発も裏もなし ?> riichi, pinfu
    /riichi 親じゃない 2翻50符 => 2 50
    /riichi 平和 断幺九 没有立直 => pinfu, tanyao
    /riichi dama ittsu 40 fu => ittsu, concealed, 40 fu
    /riichi isn't riichi pinfu 2000? ?> riichi, pinfu claim:2000
    /hk 清一色 唔係自摸 冇花 => full flush, no bonus tiles
    /riichi-hand 234m 678p 345s 78s 22p +6s why can't I ron ?> 234m 678p 345s 78s 22p +6s ron
    /riichi riichi pinfu, no ippatsu, tsumo or dora => riichi, pinfu
    /riichi riichi pinfu without ippatsu and ura ?> riichi, pinfu
    /riichi riichi pinfu, no ippatsu and a dora ?> riichi, pinfu, dora
    /riichi riichi pinfu, not a single dora => riichi, pinfu
    /riichi riichi pinfu, too late for ippatsu ?> riichi, pinfu
    /riichi リーチ ピンフ 一発と裏はなし ?> riichi, pinfu
    /riichi リーチ・ピンフ・一発・裏なし ?> riichi, pinfu, ippatsu
    /riichi 立直平和 没有一发和里宝 ?> riichi, pinfu
    /riichi 立直平和一发里宝都没有 ?> riichi, pinfu
    /hk half flush, no flowers or dragons ?> half flush, no flowers
    /hk 5番 冇人出銃 => 5 self-draw
    /hk 小三元，沒有花，也沒有自摸 => little dragons, no flowers
    /riichi リーチ ピンフ 一発はつきませんでした => riichi, pinfu
    /riichi 4 han 30 fu, we don't use kiriage => 4 30 kiriage=off
""")
def test_negation(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi 2 50, the dealer threw it => 2 50 from:east
    /riichi 2 50 north discard => 2 50 from:north
    /riichi 2 50 north dealt into west => 2 50 seat:west from:north
    /riichi I fed the dealer's baiman => baiman dealer
    /riichi got ronned by the dealer for a mangan => mangan dealer
    /riichi I'm north, 2 50 off kamicha => 2 50 seat:north from:west
    /riichi I'm dealer and west tsumo'd a baiman, what do I pay => baiman tsumo seat:west
    /riichi mangan tsumo, how much does the dealer pay? => mangan tsumo
    /riichi east pays me for 2 50 => 2 50 from:east
    /riichi 2 50, Kim is dealer, Lou won ?> 2 50
    /riichi Kim dealt into Lou's mangan, she's the dealer ?> mangan dealer
    /riichi I was in riichi but he won with tanyao dora 2, 40 fu ?> tanyao, dora x2, 40 fu
    /riichi 西家が南家に満貫放銃 => mangan seat:south from:west
    /riichi 私は親で対面が跳満ツモ => haneman tsumo seat:west
    /riichi 我点了庄家的跳满 => haneman dealer
    /hk 六番 我坐西 南位出銃 => 6 seat:west from:south
    /hk 6 self-draw, west has to pay for everyone => 6 self-draw liable:west
    /riichi I hit the dealer with a haneman => haneman from:east
    /riichi I'm dealer and got hit by a haneman ?> haneman from:east
    /riichi as dealer how much do I pay for a mangan tsumo => mangan tsumo
    /riichi I won a mangan, east is dealer => mangan
    /riichi North rons South for 2 han 50 fu => 2 50 seat:north from:south
    /riichi daisangen tsumo by East, pao on North => daisangen tsumo seat:east liable:north
    /riichi 親で満貫放銃した ?> mangan from:east
    /riichi 親で満貫あがられた ?> mangan from:east
    /riichi 親は対面 3翻30符 ?> 3 30
    /riichi 我给庄家点了个满贯 ?> mangan dealer
    /riichi 庄家立直 我断幺宝牌1 30符 ?> tanyao, dora 30 fu
    /hk 5番 東位 出銃 => 5 from:east
    /hk 5 faan, I picked up mum's tile ?> 5
    /riichi-hand 234m 678p 345s 78s 22p +6s, south was in riichi, I'm west ?> 234m 678p 345s 78s 22p +6s seat:west
    /riichi 我被庄家直击满贯 => mangan dealer
    /riichi 庄家被荣和满贯 => mangan from:east
    /riichi 给庄家放铳满贯 => mangan dealer
    /riichi 親に満貫直撃 => mangan from:east
    /riichi 親に直撃された 満貫 => mangan dealer
    /riichi 親から直撃を食らった 満貫 => mangan dealer
    /riichi a direct hit by the dealer, mangan ?> mangan dealer
    /riichi west was dealt into by the dealer, mangan => mangan seat:west from:east
    /riichi dealer got tsumo'd on for a mangan => mangan tsumo
    /hk 胡牌：北家 放槍：南家 五番 => 5 seat:north from:south
""")
def test_who_did_what(said, plain, asked):
    reads_as(said, plain, asked)


@table(f"""
    /riichi-hand 2 3 4 of characters, 678 circles, three four five bamboo, 678 bams, two 2 dots => 234m 678p 345678s 22p
    /riichi-hand 234 bamboo, 567 dots, 345678 man, pair of red dragons, riichi => 234s 567p 345678m 77z riichi
    /riichi-hand {HAND} won on the 6 of bamboo => {HAND} +6s
    /riichi-hand won on 6s with {HAND} => {HAND} +6s
    /riichi-hand 234m 678p 345678s 22p, drew the 3m => 24m 678p 345678s 22p +3m tsumo
    /riichi-hand {HAND} 9sでロン => {HAND} +9s
    /riichi-hand 234m 345s 78s 22p pon hatsu ron 6s => 234m 345s 78s 22p (666z) +6s
    /riichi-hand 234m 78s 22p 白ポン 中ポン ロン6s => 234m 78s 22p (555z) (777z) +6s
    /riichi-hand 234m 78s 22p, melds: 777z, 456p, ron 6s => 234m 78s 22p (777z) (456p) +6s
    /riichi-hand 234m 345s 78s 22p closed kan of 9 dots, riichi, ron 6s => 234m 345s 78s 22p [9999p] +6s riichi
    /riichi-hand 234m 345s 678s 22p 888p, I ponned the 8 dots => 234m 345s 678s 22p (888p)
    /riichi-hand 234m 678p 345s 22p east east ron east, dealer => 234m 678p 345s 22p 11z +1z dealer
    /riichi-hand {HAND} +6s with one red five => 234m 678p 340s 78s 22p +6s
    /riichi-hand {HAND} +6s, the dora was 2p => {HAND} +6s dora:1p
    /riichi-hand {HAND} +6s ドラは二筒 => {HAND} +6s dora:1p
    /riichi-hand {HAND} +6s, I discarded 9s earlier => {HAND} +6s discards:9s
    /hk-hand 碰白板 三隻南 二三四索 六七八索 一對九索 => (555z) 222z 234678s 99s
    /hk-hand 123456789m 777z 22m, I'm west with my own season => 123456789m 777z 22m seat:west flowers:3f
    /hk half flush with a pong of west winds, I'm west ?> half flush, seat wind seat:west
    /hk 混一色 雙東 => half flush, seat wind, round wind seat:east
    /hk half flush and a pair of green dragons => half flush
    /hk 碰中 碰白 發財做眼 => little three dragons
    /hk-hand 123 man 345 man 567 man 789 man 99 man zi mo => 123m 345m 567m 789m 99m self-draw
    /hk-hand 123m 456m 22m with 777z and 999m on the table ?> 123m 456m 22m (777z) (999m)
    /hk-hand 手上123m 456m 22m 枱面777z 999m ?> 123m 456m 22m (777z) (999m)
    /hk-hand laid down 123m 456m 777z 999m 22m ?> 123m 456m 777z 999m 22m
""")
def test_tiles_in_words(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /hk 四番加自摸 => 5 self-draw
    /hk all pongs plus 2 faan => 5
    /hk 3+2+1 faan => 6
    /riichi 2 han 40 fu plus 1 dora => 3 40
    /riichi 3 han 40 fu including 2 dora => 3 40
    /riichi 20 + 10 + 4 = 34 fu, 2 han ?> 2 40
    /riichi riichi, a pair of dora, 40 fu => riichi, dora x2, 40 fu
    /need 一万二千点差 => 12000
    /riichi 2 han 50 fu with 2000 on the table => 2 50 sticks:2
    /riichi 2翻50符 供託2000点 => 2 50 sticks:2
""")
def test_sums_and_numerals(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi riichi pinfu, won on the dora, so dora 1 ?> riichi, pinfu, dora
    /riichi haku is my only yakuhai, 30 fu ?> haku 30 fu
    /riichi haku and a yakuhai, 30 fu => haku, yakuhai 30 fu
    /hk half flush, two dragon pongs (red and green) ?> half flush, red dragon, green dragon
    /riichi in riichi what is tanyao pinfu worth ?> tanyao, pinfu
    /riichi I'm new to riichi, what's tanyao pinfu worth ?> tanyao, pinfu
    /riichi riichi pinfu on turn 6 ?> riichi, pinfu
    /riichi mangan after a draw, 1 honba ?> mangan honba:1
    /hk all pongs, one concealed pong ?> all pongs
    /hk full flush, drew my own flower ?> full flush, seat flower
    /hk 清一色 摸到正花 ?> full flush, seat flower
""")
def test_what_is_only_mentioned_is_not_counted(said, plain, asked):
    reads_as(said, plain, asked)


@table(f"""
    /riichi Riichi 1 Han Half Flush 3 Han Dora 0 Han => riichi, honitsu
    /riichi 混一色(2飜) 役牌 發(1飜) 30符3900点 => honitsu, hatsu, open 30 fu claim:3900
    /riichi 50符2飜 800-1600点 => 2 50 tsumo claim:800/1600
    /riichi {{"han": 2, "fu": 50, "dealer": true}} => 2 50 dealer
    /riichi 2 50 win=tsumo seat=W => 2 50 tsumo seat:west
    /waits https://tenhou.net/2/?q=234m22678p34578s => {HAND}
    /waits :2m::3m::4m: <:6p:123456789012345678> 78p 345s 78s 22p => {HAND}
    /riichi-hand ["2m","3m","4m","6p","7p","8p","3s","4s","5sr","7s","8s","2p","2p","6s"] => 234m678p34078s22p +6s
    /riichi-hand m234p22s34578s6,z666= => 234m 22p 34578s (666z) +6s
    /riichi-hand 二三四⑥⑦⑧②② 34578 ロン6 => {HAND} +6s
    /final Kim: 40,100 / Lou: 30,900 / Max: 31,000 / Noa: -2,000 => 40100 30900 31000 -2000
    /final 北 40100 西 30900 南 31000 東 ▲2000 => -2000 31000 30900 40100
    /final 40.1 30.9 21 8 uma 5/15 no oka => 40100 30900 21000 8000 uma=15,5 return=25
    /need me 21000, the dealer has 28700 => 7700 rival dealer
    /need down 5200 to the dealer in south 4, 1 honba => 5200 rival dealer 1 honba
    /draw everyone but west was ready => east south north
    /draw 親ノーテン、子は全員テンパイ => south west north
""")
def test_pastes_and_the_other_lookups(said, plain, asked):
    reads_as(said, plain, asked)


@table(f"""
    /ask how much is a baiman for the dealer => /riichi baiman dealer
    /ask 六番自摸幾多錢 => /hk 6 self-draw
    /ask {HAND} +6s riichi => /riichi-hand {HAND} +6s riichi
    /ask {HAND} => /waits {HAND}
    /ask can I ron {HAND} +6s discards:9s => /can ron {HAND} +6s discards:9s
    /ask three of us were tenpai => /draw 3
    /ask I'm 5200 behind, what do I need => /need 5200
    /ask 40100 30900 21000 8000 => /final 40100 30900 21000 8000
    /ask 5200 => /points 5200
    /ask what is tanyao? => /rule tanyao
    /ask in riichi, what's tanyao dora 1 at 30 fu worth ?> /riichi tanyao, dora 30 fu
    /ask <@123> /riichi 2 50 => /riichi 2 50
    /ask what does a non-dealer get for a baiman => /riichi baiman
""")
def test_ask_finds_the_game_and_the_command(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi 2 han 50 fu, I was the dealer last hand ?> 2 50
    /riichi 2 han, no 3, 50 fu ?> 3 50
    /riichi 2 han 50 fu tsumo, oops ron ?> 2 50
    /riichi tanyao pinfu dora 3, sorry just 2 ?> tanyao, pinfu, dora x2
    /riichi tanyao pinfu ~~riichi~~ ?> tanyao, pinfu
    /riichi tanyao pinfu riichi ❌ ?> tanyao, pinfu
    /riichi haneman tsumo and the dealer was furious ?> haneman tsumo
    /riichi haneman tsumo, how much for the dealer ?> haneman tsumo
    /riichi tanyao pinfu, she had toitoi ?> tanyao, pinfu
    /riichi I'm west and dealt in, 2 50 ?> 2 50 from:west
    /riichi 2翻50符はツモだと何点 => 2 50 tsumo
    /hk all pongs, half flush, limit? ?> all pongs, half flush claim:limit
    /hk 6番 12蚊 ?> 6
    /hk all pongs 3 faan plus self-draw ?> all pongs, self-draw
    /hk half flush, limit is 8 ?> half flush cap=8
    /hk 混一色 自摸發財 ?> half flush, self-draw
    /hk all pongs, concealed green dragon ?> all pongs, green dragon
    /riichi riichi pinfu 2 dora (1 ura) ?> riichi, pinfu, dora x2
    /riichi-hand open 222m 555p closed 888s 333s 99s ?> (222m) (555p) 888s 333s 99s
    /waits 234m 678p 345s 78s 22p 9m is dora => 234m 678p 345s 78s 22p dora:8m
    /can ron 234m 678p 345s 78s 22p +6s am I furiten ?> ron 234m 678p 345s 78s 22p +6s
    /draw 3 tenpai, 1 of them riichi ?> 3
    /need 6000 short of the dealer => 6000 rival dealer
    /need 跟庄家差6000 ?> 6000 rival dealer
    /final 40100 30900 21000 8000 no uma/oka ?> 40100 30900 21000 8000 uma=0,0 return=25
    /riichi I ron the dealer, haneman ?> haneman from:east
    /riichi 荣和庄家 跳满 ?> haneman from:east
    /riichi 親をロン 跳満 => haneman from:east
    /riichi the dealer is paid a haneman => haneman dealer
    /riichi pinfu off the dealer's riichi ?> pinfu from:east
    /riichi pinfu, from north in riichi ?> pinfu from:north
    /riichi riichi pinfu, dora is hatsu ?> riichi, pinfu
    /riichi-hand 234m 678p 345s 78s 22p +6s, dora is south => 234m 678p 345s 78s 22p +6s dora:1z
    /riichi 平和 赤5 => pinfu, aka
    /riichi 立直 平和 中一发 ?> riichi, pinfu, ippatsu
    /riichi 立直 平和 没有一发和里宝 ?> riichi, pinfu
    /riichi リーチ 平和 一発・裏なし ?> riichi, pinfu
    /riichi riichi pinfu, won on the 4 ?> riichi, pinfu
    /hk half flush, won on the green dragon ?> half flush
    /riichi haneman in south ?> haneman round:south
    /riichi 2翻50符 リーチ2本 => 2 50 sticks:2
    /riichi-hand 777z ポン 222m 567p 789s 11p ?> (777z) 222m 567p 789s 11p
    /can pon 234m 567p 789s 13s 11p +1p 親リーチ ?> pon 234m 567p 789s 13s 11p +1p
    /can ron 234m 678p 345s 78s 22p +6s, north discards 9s ?> ron 234m 678p 345s 78s 22p +6s
    /need 4000 behind, I mean 4800 ?> 4800
    /need I have 20000, the others have 26000 and 31000 ?> 6000
""")
def test_a_line_that_could_mislead_is_one_tap_from_its_meaning(said, plain, asked):
    reads_as(said, plain, asked)


@pytest.mark.parametrize("language", ["en", "ja", "zh-TW", "zh-CN"])
@pytest.mark.parametrize(
    "line",
    [
        *(
            f"/riichi {count} {how}"
            for count in ("2 50", "haneman", "yakuman")
            for how in ("", "tsumo", "dealer tsumo")
        ),
        *("/riichi 5 han dealer", "/riichi 1 30 2 honba", "/hk 6", "/hk 6 self-draw", "/hk 10"),
    ],
)
def test_what_the_bot_prints_reads_back_as_a_right_claim(line, language):
    reply = answer(f"{line} language:{language}")
    pasted = answer(f"{line.split()[0]} {reply.title} {reply.headline}")
    assert pasted.result["payments"] == reply.result["payments"]
    assert pasted.result["claim"]["right"]


@table("""
    /riichi tanyao w riichi, 40 fu ?> tanyao, riichi, 40 fu
    /riichi tanyao w pinfu => tanyao, pinfu
    /riichi w east, toitoi, 40 fu ?> toitoi, 40 fu
    /hk 清一色自摸，冇花加一番 ?> full flush, self-draw, no bonus tiles
    /hk half flush, no flowers +1 faan ?> half flush, no bonus tiles
    /hk 混一色 加三番 => 6
    /riichi 満貫 供託が1本 => mangan sticks:1
    /riichi 2 50, I'm not dealing in ?> 2 50
    /riichi-hand 234m 678p 345s 79s 22p, kanchan 8s, riichi => 234m 678p 345s 79s 22p +8s riichi
    /riichi-hand 234m 678p 345s 79s 22p カン8sでロン リーチ => 234m 678p 345s 79s 22p +8s riichi
    /riichi-hand 234m 678p 345s 78s 22p 自摸6s 两张宝牌 => 234m 678p 345s 78s 22p +6s tsumo dora:2
    /draw three ready, one not => 3
    /draw 自分以外みんなノーテン => 1
    /need the dealer is 4300 ahead of me => 4300 rival_dealer
""")
def test_words_that_are_easily_taken_for_others(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi my aunt was dealer and made a lovely 3 han 40 fu ?> 3 40 dealer
    /riichi my kid beat me. she's east, 3 han 40 fu, and I threw the tile ?> 3 40 seat:east
    /ask I grew up with american mahjong, but under hong kong rules what does 6 faan pay ?> /hk 6
""")
def test_a_story_about_somebody_else(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi mangan deal in as dealer ?> mangan from:east
    /riichi haneman deal in, I'm dealer ?> haneman from:east
    /riichi 庄家点我 满贯 => mangan from:east
    /riichi 我点庄家 满贯 => mangan dealer
    /riichi I'm dealer, how much is a haneman tsumo against me ?> haneman tsumo
    /riichi dealer tsumo'd on for mangan => mangan tsumo
    /riichi 親が満貫をツモられた => mangan tsumo
    /riichi 親は満貫ツモでいくら払う => mangan tsumo
    /need 8000 behind 2nd, dealer is first ?> 8000
    /riichi cost for dealer of a haneman tsumo ?> haneman tsumo
    /riichi dealer payment for mangan tsumo ?> mangan tsumo
""")
def test_a_dealer_who_pays_is_not_the_winner(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi I riichi and deal into pinfu tanyao ?> pinfu, tanyao
    /riichi I was in riichi and dealt into a pinfu dora 1 ?> pinfu, dora 1
    /riichi tanyao pinfu with the dealer in riichi ?> tanyao, pinfu
    /ask how many han is seven pairs in riichi ?> /riichi chiitoitsu
    /riichi riichi'd then dealt into chiitoi ?> chiitoitsu
    /riichi I'm in riichi, dealer tsumo pinfu tanyao ?> pinfu, tanyao dealer tsumo
    /riichi リーチして平和ドラ1に振り込んだ ?> pinfu, dora 1
    /riichi 我立直 点了庄家平和断幺 ?> pinfu, tanyao dealer
    /riichi dealt into riichi pinfu, I had tanyao dora 2 ?> riichi, pinfu
""")
def test_a_losers_riichi_is_not_the_winners(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi 満貫 2本 供託1本 => mangan honba:2 sticks:1
    /riichi-hand 234m 567m 345s 555z 11z tsumo the east ?> 234m 567m 345s 555z 1z +1z tsumo
    /riichi-hand 123m 456p 789s 23s 55p ロン4s リーチ ドラ5p ?> 123m 456p 789s 23s 55p +4s riichi dora:4p
    /riichi リーチ 平和 赤ドラドラ => riichi, pinfu, aka, dora 2
    /can I ron dealer's 4s with 123m 456p 789s 23s 55p => ron 123m 456p 789s 23s 55p +4s from:east
    /can 123m 456p 789s 23s 55p 1s見逃し 7sロン => ron 123m 456p 789s 23s 55p +7s passed:1s
    /hk full flush 12 tiles ?> full flush
    /hk half flush self draw, I paid 8 ?> half flush, self-draw claim:8 jade
    /hk half flush we play 8 faan ?> half flush rules:cap=8
    /hk all pungs, we play no flowers => all pongs rules:flowers=off
    /hk 混一色 我哋打冇花 => half flush rules:flowers=off
    /hk all pungs, no flower of mine => all pongs
    /hk all pungs, mixed suits ?> all pongs
    /hk 三番 包埋自摸 => 3 self-draw
    /hk 三番 唔計自摸 ?> 4 self-draw
    /hk 三番 仲有正花 ?> 4
""")
def test_a_number_or_a_tile_goes_with_its_own_word(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /hk 平糊自摸夠唔夠三番 ?> all chows, self-draw
    /hk half flush plus 1 for self draw ?> half flush, self-draw
    /hk 5 faan including self draw plus seat flower ?> 6 self-draw
    /hk 混一色 爛花兩隻 正花 => half flush, seat flower
    /hk 三四番 ?> 4
    /points 8000 + 300 ?> 8300
    /riichi 立直 没有一发和里宝 40符 ?> riichi, 40 fu
""")
def test_a_number_beside_patterns_is_counted_once(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi-hand 234m 567p 22s 45s 678s called ron 3s ?> 234m 567p 2245s (678s) +3s
    /riichi-hand 22s 333s 555z pons 111p 999m tsumo 2s ?> 2333s 555z (111p) (999m) +2s tsumo
    /riichi-hand 123m 45p 22s pon 555z 999m +6p ?> 123m 45p 22s (555z) (999m) +6p
    /riichi-hand 555z 45p 22s chi 123m 789m +6p ?> 45p 22s 555z (123m) (789m) +6p
    /riichi-hand 123m pon 555z 999m 45p 22s +6p => 123m 999m 45p 22s (555z) +6p
    /riichi-hand 234m2245s 碰555z和999m 荣和3s ?> 234m 2245s (555z) (999m) +3s
    /riichi-hand 234m2245s 碰555z、999m 荣和3s ?> 234m 2245s (555z) (999m) +3s
    /can I riichi with a pon of white 2m567p456s789s => riichi 2m 567p 456789s (555z)
""")
def test_every_set_that_is_said_to_be_called_is_open(said, plain, asked):
    reads_as(said, plain, asked)


@table("""
    /riichi-hand 234m 22s 46s 567p 678p 5sでロン 赤5p => 234m 2246s 067p 678p +5s
    /riichi-hand 234m22456s 567p 678p riichi won on the dora 5s ?> 234m 2246s 567p 678p +5s riichi dora:4s
    /waits 234m567p22s45s678s discarded 6s ?> 234m 567p 2245678s discards:6s
""")
def test_a_tile_that_is_only_spoken_of_is_not_won_on(said, plain, asked):
    reads_as(said, plain, asked)
