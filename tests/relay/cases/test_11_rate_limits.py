from parlour.settings import Settings
from tests.support.database import sql
from tests.support.relay import browse, create, join, resume

LIMITS = {"CREATES": 2, "JOINS": 3, "BROWSES": 4}


def test_the_limits_that_this_case_lowers_are_10_60_and_120_a_minute():
    assert [getattr(Settings(), f"relay_{calls.lower()}_per_minute") for calls in LIMITS] == [10, 60, 120]


def test_each_limit_returns_429_and_leaves_the_others_alone(start_node, database_url):
    api = start_node(**{f"PARLOUR_RELAY_{calls}_PER_MINUTE": str(most) for calls, most in LIMITS.items()}).api
    seat = create(api, capacity=8).ok
    calls = {
        "CREATES": lambda: create(api),
        "JOINS": lambda: join(api, seat["code"]),
        "BROWSES": lambda: browse(api),
    }

    for spent, most in LIMITS.items():
        sql(database_url, "DELETE FROM parlour.allowances")
        for _ in range(most):
            assert calls[spent]().ok
        refused = calls[spent]()
        assert refused.refusal == (429, "RATE_LIMITED")
        assert 0 < int(refused.headers["Retry-After"]) <= 60
        for other in LIMITS.keys() - {spent}:
            assert calls[other]().ok
        assert resume(api, seat).status == (429 if spent == "JOINS" else 200)
