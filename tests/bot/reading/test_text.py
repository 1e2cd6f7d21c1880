import pytest

from bot.reading.text import one_script


@pytest.mark.parametrize(
    "forms",
    [
        "對對糊 对对胡 対対糊",
        "發 发 発",
        "五餅 五饼",
        "出銃 出沖 出冲",
        "槍槓 搶槓 抢杠",
        "ツモ つも",
        "3飜 3翻",
        "rōn ron",
    ],
)
def test_the_forms_of_one_word_are_alike(forms):
    assert len({one_script(form) for form in forms.split()}) == 1


def test_the_length_is_kept_whatever_the_characters():
    text = "國士無雙 🀄\0\ud800 ヴ abc"
    assert len(one_script(text)) == len(text)
