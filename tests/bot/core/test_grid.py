from bot.core.grid import Grid


def test_labels_go_left_and_numbers_right():
    assert Grid([("East", "+7,800"), ("Bo", "0")]).lines == ["East  +7,800", "Bo         0"]


def test_full_width_text_is_padded_with_full_width_spaces():
    lines = Grid([("東家（親）", "+100"), ("南家", "0"), ("Bo", "-100")]).lines
    assert lines == ["東家（親）    +100", "南家　　　       0", "Bo　　　　　  -100"]


def test_without_room_for_that_it_still_lines_up_by_columns():
    lines = Grid([("山田太郎", "+100,000"), ("Maximiliane Beck", "0")]).lines
    assert lines == ["山田太郎          +100,000", "Maximiliane Beck         0"]
