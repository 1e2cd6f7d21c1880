"""Each kind of field, as the stand-in's client shows it and sends it back."""

from types import SimpleNamespace

from bot.core.reply import Field, Form, MenuItem
from bot.gateway.forms import fields_sent, modal_for
from tests.support.client import form_data
from tests.support.limits import form_faults
from tests.support.model import CHECKBOXES, RADIO_GROUP, SELECT, TEXT_INPUT, USER_SELECT, Who

ITEMS = [MenuItem("a", "Ann"), MenuItem("b", "Bo", "South"), MenuItem("c", "Cy")]
FIELDS = [
    Field("text", "Text", ["123m"]),
    Field("dropdown", "Dropdown", ["b"], ITEMS),
    Field("radio", "Radio", items=ITEMS, least=0, control="radio"),
    Field("ticks", "Ticks", ["a", "c"], ITEMS, least=0, most=4, control="checkboxes"),
    Field("users", "Users", ["11"], least=0, control="users"),
]


def shown(form):
    payload = modal_for(form).to_dict()
    assert list(form_faults(payload)) == []
    controls = [label["component"] for label in payload["components"] if "component" in label]
    return SimpleNamespace(payload=payload, components={part["custom_id"]: part for part in controls}, who=Who())


async def test_a_form_sent_untouched_gives_back_what_it_was_filled_with():
    form = shown(Form("go", "Title", FIELDS))
    kinds = [part["type"] for part in form.components.values()]
    assert kinds == [TEXT_INPUT, SELECT, RADIO_GROUP, CHECKBOXES, USER_SELECT]
    assert fields_sent(form_data(form, {})) == {field.name: list(field.filled) for field in FIELDS}


async def test_choices_come_back_by_value_and_a_note_is_no_field():
    form = shown(Form("go", "Title", FIELDS[1:], note="Who won?"))
    sent = fields_sent(form_data(form, {"radio": "Cy", "ticks": [], "users": "12"}))
    assert sent == {"dropdown": ["b"], "radio": ["c"], "ticks": [], "users": ["12"]}
