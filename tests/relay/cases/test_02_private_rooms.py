from tests.support.relay import join


def test_a_private_room_is_unlisted_but_joinable_and_of_two_joins_for_its_last_seat_one_wins(
    service, player, game
):
    ann, bo, cy = (player(name, service=service.url) for name in ("Ann", "Bo", "Cy"))
    code = ann.host("private")
    assert bo.browse() == cy.browse() == []
    assert [join(service.api, code, **game).ok["endpoint"] for _ in range(6)] == [1, 2, 3, 4, 5, 6]

    rivals = {"Bo": bo, "Cy": cy}
    for rival in rivals.values():
        rival.send(f"join {code}")
    winner, loser = sorted(rivals, key=lambda name: rivals[name].outcome()["event"] != "done")

    assert rivals[winner].outcome()["event"] == "done"
    assert {"status": 409, "code": "ROOM_FULL"}.items() <= rivals[loser].outcome().items()
    assert rivals[winner].names == ["Ann", winner]
