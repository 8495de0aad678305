"""A phone as a seat, the television and the story, in real headless Chromium."""

import re
from pathlib import Path

import pytest
import soundfile
from playwright.sync_api import expect

from assistant.dialogue import questions
from assistant.frontends.web import addresses
from assistant.frontends.web.server import Page
from tests.frontends.web import tabs
from tests.frontends.web.tabs import TELEVISION, announced, choose, fact, played, press, type_in, violations
from tests.room import RATE, scene

microphone, browser, visit = tabs.microphone, tabs.browser, tabs.visit

CAST = ("Varik", "Lirael", "Thorin", "Zoë 🐉", "Mira", "Bartholomew Featherstonehaugh")
# A browser trusts loopback as it does HTTPS, which it never does for a phone's address.
AS_ON_A_NETWORK = 'Object.defineProperty(window, "isSecureContext", { value: location.protocol === "https:" })'
COUNT_SPEECH = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  let spoken = 0;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) document.body.dataset.spoken = ++spoken;
    start.call(this);
  };
}"""


@pytest.mark.usefixtures("loaded")
def test_a_phone_goes_secure_talks_for_its_seat_and_hears_the_reply(visit, table, microphone, vosk_model, monkeypatch):
    monkeypatch.setattr(addresses, "network_hosts", lambda: ["127.0.0.1"])
    table.play("add a character named Varik", "add a character named Lirael", "add an NPC named Bandit")
    table.play("start a conflict with Varik and Lirael against the Bandit")
    sound = scene(0.4, "I attack the bandit", 0.3)
    soundfile.write(microphone, sound, RATE)
    with Page(table, 0, lan=True, model=str(vosk_model)) as served:
        tab = visit(served, ignore_https_errors=True)
        tab.add_init_script(AS_ON_A_NETWORK)
        tab.reload()
        press(tab, "Lirael")
        press(tab, "Talk")
        expect(tab.get_by_role("dialog")).to_contain_text("not private")
        assert violations(tab) == []
        tab.get_by_role("link", name="Go to the secure page").click()
        tab.wait_for_url(f"https://127.0.0.1:{served.secure_port}/")
        expect(tab.locator("#own-sheet h2")).to_have_text("Lirael")

        choose(tab, layout="Talk button only")
        tab.locator("#talk").hover()
        tab.mouse.down()
        expect(tab.locator("#talk")).to_contain_text("Listening")
        tab.wait_for_timeout(1000 * len(sound) / RATE + 500)
        tab.mouse.up()
        expect(tab.locator(".who")).to_have_text("You, as Lirael")
        expect(tab.locator(".asked")).to_have_text(re.compile("I attack (the )?bandit"))
        expect(tab.locator(".die")).to_have_count(1)
        expect(announced(tab)).to_have_count(1)
        assert "Lirael" in dict(table.look(lambda store: next(store.turns())).steps[0].slots).values()
        assert violations(tab) == []

        tab.locator("#talk").press("Enter")
        expect(tab.locator("#talk")).to_contain_text("Listening")
        tab.keyboard.press("Escape")
        expect(tab.locator("#note")).to_have_text("Nothing was sent.")

        tab.evaluate(COUNT_SPEECH)
        choose(tab, layout="Play", speed="Fastest", speech="My replies")
        expect(tab.locator("body")).to_have_attribute("data-spoken", "1")
        type_in(tab, "twist counter")
        expect(tab.locator("body")).to_have_attribute("data-spoken", "2")
        assert (announced(tab).count(), len(played(table))) == (2, 6)


@pytest.mark.usefixtures("loaded")
def test_four_phones_that_talk_at_once_each_roll_once(visit, table, microphone, vosk_model):
    heroes = ["Varik", "Lirael", "Thorin", "Mira"]
    table.play(*(f"add a character named {name}" for name in heroes))
    sound = scene(0.4, "roll with two chance dice", 0.3)
    soundfile.write(microphone, sound, RATE)
    with Page(table, 0, model=str(vosk_model)) as served:
        phones = [visit(served) for _ in heroes]
        for tab, name in zip(phones, heroes, strict=True):
            press(tab, name)
            expect(tab.locator("#own-sheet h2")).to_have_text(name)
        for tab in phones:
            tab.locator("#talk").press("Enter")
        for tab in phones:
            expect(tab.locator("#talk")).to_contain_text("Listening")
        phones[0].wait_for_timeout(1000 * len(sound) / RATE + 500)
        for tab in phones:
            tab.locator("#talk").press("Enter")
        for tab, name in zip(phones, heroes, strict=True):
            expect(tab.locator(".who")).to_have_text(f"You, as {name}")
            expect(tab.locator(".die")).to_have_count(3)
    assert sorted(table.look(lambda store: [turn.speaker for turn in store.turns() if turn.dice])) == sorted(heroes)


def test_a_newcomer_reaches_a_roll_by_buttons_and_each_tab_keeps_its_character(visit, served, table):
    tab = visit(served)
    for name in ("In a group", "Play the starter adventure", "Hazel"):
        # Taps as quick as these would count as one double tap.
        tab.get_by_role("button", name=name, exact=True).press("Enter")
    other = visit(served, beside=tab)
    other.get_by_label("I am playing").select_option("Jasper")
    tab.reload()
    for each, name in ((tab, "Hazel"), (other, "Jasper")):
        expect(each.locator("#own-sheet h2")).to_have_text(name)
    other.close()
    tags = tab.locator("#own-sheet dd button")
    helps, hinders = tags.first, tab.locator("#own-sheet .hinders button").first
    for each in (helps, hinders):
        each.click()
    line = f"Hazel rolls using {helps.inner_text()} against {hinders.inner_text()}"
    tab.get_by_role("button", name="Roll with these tags").dblclick()
    expect(tab.locator(".asked")).to_have_text(line)
    for part in (".headline", "#talk"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=1)
    tab.get_by_role("button", name="Undo").dblclick()
    press(tab, "Redo")
    expect(tab.locator(".headline")).to_have_text("Redone.")
    assert played(table)[2:] == [line, "undo", "redo"]


def test_the_game_masters_tab_and_a_players_share_a_browser(visit, served):
    gm = visit(served, address=served.gm_address)
    gm.reload()
    gm.get_by_label("Keep my turns secret").check()
    type_in(gm, "roll 1d1+776")
    expect(gm.locator("#secrets")).to_contain_text("777")
    player = visit(served, address=served.address.partition("?")[0], beside=gm)
    expect(player.locator("#answer")).to_contain_text("for the GM")
    assert "777" not in player.locator("body").text_content()
    gm.get_by_role("button", name="Reveal").press("Enter")
    expect(player.locator("#answer")).to_contain_text("777")


def test_a_page_whose_websocket_is_refused_still_follows_the_game(visit, served, table):
    tab = visit(served)
    tab.route_web_socket("**/live*", lambda socket: socket.close())
    tab.reload()
    expect(tab.locator(".headline")).to_be_visible()
    table.play("note: still here")
    expect(announced(tab)).to_contain_text(["still here"])
    expect(tab.locator("#connection")).to_be_empty()


def test_the_television_fits_six_characters_and_a_conflict(visit, served, table, monkeypatch):
    for name in CAST:
        table.play(f"add a character named {name}")
        kinds = {"concept": "Exiled Scout", "skill": "Shadow Walker", "frailty": "Too Curious", "gear": "Boat Hook"}
        table.play(*(f"{name} has the {kind} {tag}" for kind, tag in kinds.items()))
    table.play("add an NPC named Bandit", "add a six box clock called Alarm", "start a scene")
    table.play(f"start a conflict with {' and '.join(CAST)} against the Bandit")
    table.say("add a clock", source="voice")
    tab = visit(served, TELEVISION)
    choose(tab, layout="Television")
    expect(tab.locator("#sheets h2")).to_contain_text(CAST)
    expect(fact(tab, "Bandit's Luck").locator(".value")).to_have_text("6")
    for card in tab.locator(".card:visible").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    sizes = tab.locator("dd, .fact").evaluate_all("(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))")
    assert min(sizes) >= 20
    expect(tab.locator(".who")).to_contain_text("needs an answer")
    monkeypatch.setattr(questions.Pending, "faded", True)
    expect(tab.locator(".who")).to_contain_text("no longer asked")


def test_the_story_is_read_from_its_start_searched_and_saved(visit, served, table):
    table.play("start a scene", "story: we reach the <b>café</b> at dusk", "GM secret: the café is a trap")
    table.play("end the scene", "start a scene", *(f"note: entry {number}" for number in range(55)))
    tab = visit(served)
    press(tab, "Read the whole story")
    text = tab.locator("#story-text")
    expect(text).to_contain_text("We reach the <b>café</b> at dusk.")
    assert violations(tab) == []
    press(tab, "Next scene")
    expect(text.locator(".told")).to_have_count(55)
    tab.get_by_label("Search").fill("CAFE")
    expect(text).to_have_text("Scene 1We reach the <b>café</b> at dusk.")
    with tab.expect_download() as saving:
        tab.get_by_role("link", name="Save").click()
    saved = Path(saving.value.path()).read_text(encoding="utf-8")
    assert (saving.value.suggested_filename, "at dusk" in saved, "trap" in saved) == ("The Salt Road.md", True, False)
