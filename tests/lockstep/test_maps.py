import os
from random import Random

import pytest

from parlour.lockstep import Map, MapCache
from parlour.lockstep.frames import HOST_FRAMES_PER_SECOND, JOINER_FRAMES_PER_SECOND
from parlour.lockstep.maps import MAPS_ON_DISK, MAX_MAP_BYTES, sha256
from parlour.lockstep.messages import MapChunk, MapRequest, Start, Wish
from tests.lockstep.network import SMALL_MAP, Network, bad_network


def random_map(size):
    return Map("Noise", Random(size).randbytes(size))


@pytest.mark.parametrize("size", [0, 1, 1024, 1025, 300_000])
def test_a_map_arrives_whole_on_a_bad_network(size):
    _, joiner = bad_network(size).lobby(map=random_map(size))
    assert (joiner.map, joiner.map_progress) == (random_map(size).data, 1)


def test_the_largest_map_reaches_seven_joiners_within_the_relays_limits():
    network = Network(delay=(0.02, 0.03), step=1 / 60)
    map = random_map(MAX_MAP_BYTES)
    network.host(map=map)
    joiners = [network.join() for _ in range(7)]
    network.until(lambda: all(joiner.map for joiner in joiners), seconds=18)

    assert {joiner.map for joiner in joiners} == {map.data}
    assert sum(len(frame.payload) > 1024 for _, frame in network.sent) == 7 * 4096
    assert network.busiest_second(0) < HOST_FRAMES_PER_SECOND
    assert max(network.busiest_second(joiner) for joiner in range(1, 8)) < JOINER_FRAMES_PER_SECOND


def test_a_slow_line_is_not_filled_with_repeats():
    network = Network(step=0.02)
    network.uplink = 0.008  # About a megabit a second.
    network.host(map=random_map(400 * 1024))
    joiners = [network.join() for _ in range(4)]
    network.until(lambda: all(joiner.map for joiner in joiners))
    assert len(network.messages(MapChunk)) < 1.1 * 4 * 400


def test_nobody_is_ready_without_the_map():
    network = Network()
    host = network.host(map=random_map(1_000_000))
    joiner = network.join()
    joiner.set_ready()
    network.until(lambda: joiner.map_progress > 0.5)
    network.inject(1, 0, Wish(10, None, True, sha256(b"another map"), 100))
    network.tick()
    assert not host.lobby.slots[1].ready
    network.until(lambda: host.lobby.slots[1].ready)
    assert joiner.map


def test_a_change_of_map_undoes_readiness_and_the_old_map_is_not_fetched_again():
    network = Network()
    host, joiner = network.lobby()
    host.set_map(random_map(5000))
    assert host.lobby.obstacle == "Not ready: Bo."
    network.run(2)
    assert (joiner.map, host.lobby.obstacle) == (random_map(5000).data, "Not ready: Bo.")

    network.sent.clear()
    host.set_map(SMALL_MAP._replace(name="Renamed"))
    network.run(2)
    assert joiner.map == SMALL_MAP.data
    assert not network.messages(MapRequest)


def test_a_download_with_the_wrong_hash_starts_again():
    network = Network()
    host, joiner = network.host(), network.join()
    network.until(lambda: network.messages(MapRequest))
    network.inject(0, 1, MapChunk(host.lobby.map.sha256, 0, bytes(1024)))
    network.until(lambda: joiner.map)
    assert joiner.map == SMALL_MAP.data
    assert [request.chunks for request in network.messages(MapRequest)] == [(0, 1, 2)] * 2


def test_a_start_on_a_map_that_is_not_here_ends_the_game():
    network = Network()
    host, joiner = network.lobby()
    host.set_map(random_map(5000))
    network.inject(0, 1, Start(1, "1.0", 1, host.lobby, 0))
    network.tick()
    assert joiner.ended.reason == "no_map"


def test_maps_are_kept_by_hash_whatever_their_name(tmp_path):
    folder = tmp_path / "maps"
    requests = []
    for damaged in (False, False, True):
        if damaged:
            next(folder.iterdir()).write_bytes(b"half a map")
        network = Network()
        network.host(map=Map("../../escape", SMALL_MAP.data))
        joiner = network.join(maps=MapCache(folder))
        network.run(1)
        assert joiner.map == SMALL_MAP.data
        requests.append(len(network.messages(MapRequest)))
    assert requests == [1, 0, 1]
    assert sorted(tmp_path.rglob("*")) == [folder, folder / f"{sha256(SMALL_MAP.data).hex()}.map"]


def test_the_folder_keeps_the_latest_maps_and_all_other_files(tmp_path):
    (tmp_path / "my own.map").write_text("mine")
    os.utime(tmp_path / "my own.map", (0, 0))
    cache = MapCache(tmp_path)
    for number in range(MAPS_ON_DISK + 1):
        cache.add(bytes([number]))
        os.utime(tmp_path / f"{sha256(bytes([number])).hex()}.map", (number, number))
    assert len(list(tmp_path.iterdir())) == MAPS_ON_DISK + 1
    assert (cache.get(sha256(b"\x00")), cache.get(sha256(b"\x01"))) == (None, b"\x01")
    assert (tmp_path / "my own.map").exists()


def test_a_folder_that_cannot_be_used_does_no_harm(tmp_path):
    (tmp_path / "file").touch()
    cache = MapCache(tmp_path / "file" / "maps")
    cache.add(b"map")
    assert (cache.get(sha256(b"map")), cache.get(sha256(b"other"))) == (b"map", None)
