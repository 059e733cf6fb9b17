"""What the server refuses."""

import json
from urllib.parse import urlsplit

import ifaddr
import pytest

from referee.web.guard import BURST, REQUESTS_A_SECOND, RateLimit
from referee.web.network import local_addresses


@pytest.fixture
def server(serve, record):
    return serve(record("hoisen", "general south wise"))


def test_nothing_is_answered_without_the_secret(server):
    secret = urlsplit(server.address).path.strip("/")
    assert len(secret) >= 22
    paths = [
        "/",
        "/state",
        "/scripts/main.js",
        f"/{secret[:-1]}/",
        f"/{secret}x/state",
        "/%E6%AD%A9/",
    ]
    answers = [server.request(path) for path in paths] + [server.request("/do/undo", "{}")]
    assert {answer.status for answer in answers} == {403}
    assert not any(secret.encode() in answer.content for answer in answers)
    assert server.request("").status == 200


def test_another_site_is_refused_even_with_the_secret(server, tmp_path):
    before, port = (tmp_path / "g.txt").read_text(), urlsplit(server.address).port
    undo = json.dumps({"version": server.get("state")["version"]})
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Host": f"other.example:{port}"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Referer": "https://other.example/"},
    ):
        assert server.request("state", headers=headers).status == 403
        assert server.request("do/undo", undo, headers).status == 403
    assert server.request("do/undo", undo, {"Content-Type": "text/plain"}).status == 415
    assert (tmp_path / "g.txt").read_text() == before
    assert server.request("do/undo", undo, {"Origin": f"http://127.0.0.1:{port}"}).status == 200


def test_no_other_file_is_reached(server):
    for path in (
        "g.txt",
        "../g.txt",
        "scripts/../../app.py",
        "scripts/%2e%2e/index.html",
        "fonts/",
    ):
        assert server.request(path).status == 404
    assert server.request("picture?game=.&card=infantry").status == 404
    assert server.do("start", game=".")["refusal"]


def test_a_request_that_is_too_large_or_misshapen_is_refused(server):
    assert server.request("do/comment", json.dumps({"text": "a" * 9_000})).status == 413
    assert server.request(f"topics?words={'a' * 3_000}").status == 414
    version = server.get("state")["version"]
    bodies = ["", "[]", "[" * 5_000, b"\xff"]
    bodies += [json.dumps({"version": version, "taps": taps}) for taps in (3, [3], [], ["a"] * 99)]
    assert {server.request("do/tap", body).status for body in bodies} == {400}
    for taps in ([""], [" "], ["set", ""], ["set", "a b"], ["\ud800"], ["resign", "nobody"]):
        assert server.do("tap", taps=taps)["refusal"]


def test_a_flood_is_slowed(server):
    assert any(server.request("nothing").status == 429 for _ in range(10 * BURST))


def test_the_rate_limit_is_for_each_device_and_wears_off():
    now = 0
    limit = RateLimit(lambda: now)
    assert sum(limit.allows("one") for _ in range(2 * BURST)) == BURST
    assert limit.allows("another")
    now = 2
    assert sum(limit.allows("one") for _ in range(BURST)) == 2 * REQUESTS_A_SECOND


def test_the_page_may_load_nothing_from_elsewhere(server):
    policy = server.request("").getheader("Content-Security-Policy")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert sources == {"'self'", "'none'"}


def test_phones_are_offered_the_home_network_first_and_never_a_public_address():
    def adapter(name, *addresses):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth0", "10.0.0.5", "93.184.216.34"),
        adapter("wlan0", "192.168.1.20"),
    ]
    assert local_addresses(adapters) == ["192.168.1.20", "10.0.0.5", "192.168.56.1"]
