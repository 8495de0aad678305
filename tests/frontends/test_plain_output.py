"""What a screen reader or a braille display is given."""

import pytest

from assistant import cli
from assistant.engine import catalog


@pytest.mark.parametrize("command", cli._subcommands())
def test_help_is_plain_lines(command, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    with pytest.raises(SystemExit):
        cli.main([command, "--help"])
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) > 3
    assert [line for line in lines if not (line.isascii() and line.isprintable())] == []


def test_a_bug_is_one_line_and_its_traceback_goes_to_a_file(capsys, monkeypatch, tableside_home):
    monkeypatch.setattr(catalog, "game_of", lambda _: 1 / 0)
    assert cli.main(["chat", "--game", "loner"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "faults.log" in line
    assert "Traceback" in (tableside_home / "faults.log").read_text()
