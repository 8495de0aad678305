import pytest

from assistant.language.words.lists import items_in


@pytest.mark.parametrize(
    ("said", "items"),
    [
        (["a rope, a lantern and some chalk"], ["rope", "lantern", "chalk"]),
        (["Flint", "Steel", "Rope"], ["Flint and Steel", "Rope"]),
        (["a black and white flag"], ["black and white flag"]),
        (["an old and rusty sword and a shield"], ["old and rusty sword", "shield"]),
        (["a map of the hills and valleys"], ["map of the hills and valleys"]),
        (["coil of rope and knife"], ["coil of rope", "knife"]),
        (["1,000 coins and a kit (salve, thread and gauze)"], ["1,000 coins", "kit (salve, thread and gauze)"]),
    ],
)
def test_gear_is_parted_into_things(said, items):
    assert items_in(said, things=True) == items


def test_a_heading_in_the_singular_keeps_a_name_whole_unless_it_is_plainly_two():
    assert items_in(["Bluff and Bluster"], one=True) == ["Bluff and Bluster"]
    assert items_in(["Quick Hands and Fast Talk"], one=True) == ["Quick Hands", "Fast Talk"]


def test_a_frailty_may_list_what_it_is_of():
    assert items_in(["Vulnerable to traps and smoke, Proud"]) == ["Vulnerable to traps and smoke", "Proud"]
