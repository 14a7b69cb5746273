def test_discovery_finds_a_game_that_can_be_joined_and_marks_another_build_update(player):
    cy = player("Cy", build="new", lan_port=0)
    cy.send("lan 2")
    port = cy.sees("listening")["port"]
    ann, old = player("Ann", build="new", lan_port=port), player("Old", build="old", lan_port=port)
    anns, olds = ann.host("direct"), old.host("direct")

    found = {game["address"]: game for game in cy.sees("lan")["games"]}
    assert {"name": "Ann's game", "players": 1, "label": "Join"}.items() <= found[anns].items()
    assert {"name": "Old's game", "build": "old", "label": "Update"}.items() <= found[olds].items()

    cy.do(f"connect {olds}")
    assert cy.sees("ended")["reason"] == "wrong_build"
    cy.do("leave", f"connect {anns}")
    assert cy.names == ["Ann", "Cy"]
