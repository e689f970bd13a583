"""Between the games of an evening, and on the other screens in the room."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import in_play, phone_at
from support.browser_evening import Sheet, choose_games, shows_standings
from support.evenings import Evening


@pytest.mark.one_device
def test_seven_people_sit_out_in_turn_and_the_host_changes_the_next_game(phone):
    names, page = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"], phone.page
    phone.press_in_more("/home.companion")
    choose_games(phone, 2)
    phone.activate(page.get_by_role("radio", name="7", exact=True))
    for number, name in enumerate(names, 1):
        phone.control("/setup.name_of", "textbox", number=number).fill(name)
    offer = phone.control("/setup.evening.sit_out_other", "checkbox", count=2, seats=5)
    expect(offer).to_be_checked()
    phone.activate(offer)
    phone.press("next")
    phone.deal()
    assert phone.in_step()["evening"]["waiting"] == ["Gil"]
    phone.activate(page.get_by_role("radio", name="Ada"))
    phone.press("next")
    phone.press("bases.done")
    phone.press("play.end")
    phone.fill_count(6, 2, {"Ada, Cy, and Ed": 0, "Bo, Di, and Flo": 3})
    phone.control("deal.discs", "spinbutton").fill("50")
    phone.press("count.send")

    sheet = Sheet(phone)
    sheet.says("evening.next.resting_one", names="Flo")
    phone.activate(offer)
    sheet.says("evening.next.resting_other", names="Ed and Flo")
    sheet.unfold("people")
    phone.tell("/evening.people.leaves", name="Bo")
    phone.tell("/evening.people.rest_of", name="Ada")
    phone.tell("/evening.people.up", name="Gil")
    sheet.press("evening.next.rules")
    page.get_by_label(sheet.text("setup.rules.red.label")).select_option("forgiving")
    phone.tell("/lobby.apply")
    sheet.start_game(2)
    phone.sees("/bets.pass", name="Cy")
    view = phone.view()
    assert [player["name"] for player in view["players"]] == ["Cy", "Di", "Ed", "Gil", "Flo"]
    assert (view["rules"]["discs"], view["rules"]["red"]) == (50, "forgiving")

    sheet = Sheet(phone)
    sheet.unfold("games")
    sheet.press("evening.games.stop")
    sheet.says("evening.champions_other", names="Ada, Cy, and Ed")
    sheet.press("evening.next.one_more")
    sheet.says("score.evening.game", number=2, games=2)
    sheet.close()
    phone.press("/common.home", "link")
    phone.press_in_more("/home.companion")
    phone.press("next")
    expect(phone.control("deal.discs", "spinbutton")).to_have_value("50")


def test_a_spare_screen_and_a_late_phone_follow_through_a_restart(open_phone, server, client):
    evening = Evening(client, games=3)
    evening.play("Bo")
    first_link = f"{server.public_url}/#/real/room/{evening.code}"
    spare = open_phone(f"{server.public_url}/#/watch/{evening.code}")
    expect(spare.page.locator(".score-row")).to_have_count(3)
    expect(spare.page.locator(".standings, .score-bet")).to_have_count(0)
    evening.next_game()

    late = open_phone(first_link)
    sheet = Sheet(late, "score.evening.join")
    sheet.control("lobby.your_name", "textbox").fill("Di")
    sheet.press("evening.people.join")
    late.sees("/notices.sitting_out", names="Di")
    spare.sees("/bets.waiting", names="Ada, Bo, and Cy")
    shows_standings(spare.page, {"Bo": 4, "Ada": 2, "Di": 2, "Cy": 0})
    view = evening.bet().act(None, "place_red", face="-")
    spare.shows_turn(evening.names[view["turn"]["seat"]], "black")

    evening.act(None, "finish", white=0, black=0, hands=[2, 1, 0])
    host = phone_at(open_phone, server, evening, evening.host)
    host.press("/score.reveal", name="Ada")
    expect(spare.page.locator(".score-bet")).to_have_count(1)
    expect(spare.page.locator(".standings")).to_have_count(0)
    server.kill()
    host.sees("offline")
    for name in ("Bo", "Cy"):
        host.press("/score.reveal", name=name)
    server.start()
    shows_standings(spare.page, {"Bo": 6, "Cy": 4, "Di": 4, "Ada": 2})

    Sheet(host).start_game(3)
    late.sees("/bets.title", name="Di")
    spare.sees("/bets.waiting", names="Ada, Bo, and Di")
    assert spare.code == late.code == host.code


@pytest.mark.one_device
def test_a_count_with_no_empty_hand_asks_and_one_game_can_be_corrected(open_phone, server, client):
    table = in_play(client, "turns")
    phone = phone_at(open_phone, server, table, table.host)
    phone.press("play.end")
    phone.fill_count(0, 0, {"Ada": 10, "Bo": 2, "Cy": 3})
    phone.press("count.send")
    phone.press("count.early.check")
    assert table.view()["phase"] == "playing"
    phone.press("count.send")
    phone.press("count.early.end")
    phone.reveal(["Ada", "Bo", "Cy"])
    phone.shows_scores(
        {"Bo": "\N{MINUS SIGN}4", "Cy": "\N{MINUS SIGN}6", "Ada": "\N{MINUS SIGN}20"}
    )

    phone.press("correct.open")
    phone.fill_count(1, 0, {"Ada": 0})
    phone.press("correct.send")
    phone.sees("refused.bad_count_tower_of_one")
    phone.towers("white").fill("0")
    phone.press("correct.send")
    phone.sees("/score.wins_one", names="Ada")
    phone.sees("/score.corrected.hand", name="Ada", was=10, now=0)
    phone.sees("/score.corrected.winners", names="Bo")
