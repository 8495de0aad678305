import re
from dataclasses import fields
from pathlib import Path

import pytest

from assistant import settings
from assistant.settings import Settings, SettingsError

PAGE = (Path(__file__).parent.parent / "docs/settings.md").read_text()


def write(text, encoding="utf-8"):
    settings.path().write_text(text, encoding=encoding)


def test_no_file_means_the_defaults():
    assert (settings.current(), settings.mistakes()) == (Settings(), ())


def test_every_key_is_documented_and_the_example_is_sound():
    assert [key.name for key in fields(Settings) if f"| `{key.name}` |" not in PAGE] == []
    write(re.search(r"```toml\n(.*?)```", PAGE, re.S)[1])
    assert (settings.current().speed, settings.mistakes()) == (320, ())


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("speed = 9000", "speed must be a whole number from 80 to 450, so I use 200"),
        ("speed = true", "speed must be a whole number"),
        ("speed = fast", "I cannot read it"),
        ("speed = [1,", "I cannot read it"),
        ('voice = """never closed', "I cannot read it"),
        ("volume = 20", "I cannot read it"),
        ('detail = "terse"', "detail must be one of brief, normal, full"),
        ('sounds = "no"', "sounds must be true or false"),
        ("sped = 300", "there is no setting called sped"),
        ("pronunciations = 3", "pronunciations must be a heading"),
    ],
)
def test_a_mistake_names_its_line_and_costs_nothing_else(line, told):
    write(f"# mine\nvolume = 50\n{line}\nlead_in = 0\n")
    assert settings.current() == Settings(volume=50, lead_in=0)
    [mistake] = settings.mistakes()
    assert mistake.startswith(f"Line 3 of settings.toml: {told}")


def test_a_key_added_under_a_heading_is_noticed():
    write('[pronunciations]\nAnn = "an"\nspeed = 300\n')
    assert settings.current() == Settings(pronunciations={"Ann": "an"})
    assert settings.mistakes() == ("Line 3 of settings.toml: the value of speed must be above the first [heading].",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_from_windows_editors(encoding):
    write('speed = 300\r\nvoice = "Zoë"\r\n', encoding)
    assert settings.current() == Settings(speed=300, voice="Zoë")


def test_a_change_keeps_comments_and_even_mistakes():
    write("# For the kitchen\nspeed = 220  # Mum likes it slow\nwhat is this\n")
    settings.change("speed", 260)
    assert settings.path().read_text() == "# For the kitchen\nspeed = 260  # Mum likes it slow\nwhat is this\n"


def test_a_change_mends_its_own_key():
    write("speed = fast\n")
    settings.change("speed", 260)
    assert (settings.current().speed, settings.mistakes()) == (260, ())


def test_the_first_change_makes_a_file_that_explains_itself():
    settings.change("pronunciations", 'say "hi"', "D'Arcy = [x]")
    settings.change("speed", 260)
    settings.change("pronunciations", "an", "Ann")
    settings.change("pronunciations", None, "Ann")
    assert "# Words a minute (80 to 450).\nspeed = 260\n" in settings.path().read_text()
    assert settings.current() == Settings(speed=260, pronunciations={"D'Arcy = [x]": 'say "hi"'})


def test_a_file_that_cannot_be_read_is_left_alone():
    settings.path().write_bytes(b"speed = \x81")
    assert settings.current() == Settings()
    assert settings.mistakes()[0].startswith("I cannot read")
    with pytest.raises(SettingsError, match="could not save"):
        settings.change("speed", 300)
    assert settings.path().read_bytes() == b"speed = \x81"
