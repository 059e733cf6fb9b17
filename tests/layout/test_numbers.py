"""A cell that looks like a number counts as one, and still prints as it was typed."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gunbai.layout.expressions.numerals import numeral
from gunbai.layout.expressions.plain import plain_expression
from gunbai.layout.expressions.sandbox import compiled
from tests.press.measuring import succeeds, text_of

CARD = "name,cost,power,code,empty,half,wide,star\nOrc,3,11,010,,1.5,−２,*\n"


@pytest.fixture
def printed(gunbai, write, tmp_path):
    def build(sources):
        elements = {
            f"e{n}": {"text": f"«{source}»", "box": [2, 2 + 4 * n, 60, 4], "size": 7}
            for n, source in enumerate(sources)
        }
        write("game/cards.csv", CARD)
        write("game/game.yaml", "front: front.yaml")
        layout = {"let": {"edge": 6, "steps": [1, 2]}, "elements": elements}
        write("game/front.yaml", json.dumps(layout, ensure_ascii=False))
        succeeds(gunbai("build", "game"))
        shown = re.findall("«(.*?)»", text_of(tmp_path / "build/game/game-cards.pdf"))
        return dict(zip(sources, shown, strict=True))

    return build


def test_numbers_are_counted_with(printed):
    expected = {
        "{{ cost + power }}": "14",
        "{{ power > cost }}": "True",
        "{{ edge * 2 }}": "12",
        "{{ '{:02d} {:.2f} {:x>4}'.format(cost, half, code) }}": "03 1.50 x010",
        "{{ cost | string + power | string }}": "311",
        "{{ cost - power }} {{ -cost }} {{ wide | abs }}": "-8 -3 2",
        "{{ half * 2 }} {{ power / 2 }} {{ power // 2 }} {{ power % 2 }}": "3 5.5 5 1",
        "{{ code + 1 }} {{ 2 ** cost }} {{ half - 1.4 }}": "11 8 0.1",
        "{{ cost == 3 }} {{ cost in [2, 3] }} {{ cost != 3 }}": "True True False",
        "{{ [power, cost] | max }} {{ [power, cost] | sum }}": "11 14",
        "{{ [power, cost] | sort | join(' ') }}": "3 11",
        "{{ 'o' * cost }} {{ range(cost) | join }} {{ 'abcd'[cost] }}": "ooo 012 d",
        "{{ '%02d' % cost }} {{ {3: 'three'}[cost] }} {{ steps | sum }}": "03 three 3",
        "{{ empty + cost + power }} {{ empty > 0 }} {{ cost - empty }}": "14 False 3",
        "{{ fields['cost'] + game_data.cards[0].power }}": "14",
    }
    assert printed(list(expected)) == expected


def test_numbers_are_still_text(printed):
    expected = {
        "{{ code }} {{ code | length }} {{ code[0] }}": "010 3 0",
        "{{ cost == '3' }} {{ code == '10' }} {{ cost in ['3'] }}": "True False True",
        "{{ cost ~ power }} {{ '0' + cost }} {{ cost + '0' }}": "311 03 30",
        "{{ name + cost }} {{ cost + name }} {{ empty + code }}": "Orc3 3Orc 010",
        "{{ {'3': 'three'}[cost] }} {{ empty == '' }} {{ empty == 0 }}": "three True False",
        "a{{ empty * 3 }}b {{ name * 2 }} {{ '1' * 2 }}": "ab OrcOrc 11",
        "{{ 'yes' if cost else 'no' }} {{ 'yes' if empty else 'no' }}": "yes no",
    }
    assert printed(list(expected)) == expected


def test_a_cell_of_0_is_not_empty(studio):
    front = "elements: {a: {if: text, text: 'Cost {{ text }}', box: [5, 5, 50, 9]}}"
    assert studio.build(front, "0").lines() == ["Cost 0"]


VALUES = {"a": numeral("3"), "b": numeral(""), "c": "Orc", "d": [2, "x"], "e": {"k": 1.5}}
TERMS = st.sampled_from([*VALUES, "0", "2", "0.5", "'3'", "''", "true", "none", "e.k", "d[0]"])
SIGNS = ["+", "-", "*", "/", "//", "%", "==", "!=", "<", ">=", "in", "not in", "and", "or"]


def longer(inner):
    return st.one_of(
        st.builds("{} {} {}".format, inner, st.sampled_from(SIGNS), inner),
        st.builds("{} if {} else {}".format, inner, inner, inner),
        st.builds("{} | {}".format, inner, st.sampled_from(["length", "int", "lower", "int(1)"])),
        st.builds(
            str.format, st.sampled_from(["({})", "not {}", "-{}", "[{}, 1]", "d[{}]"]), inner
        ),
    )


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.recursive(TERMS, longer, max_leaves=4))
def test_a_simple_expression_gives_what_jinja_would(source):
    try:
        function, names = plain_expression(source)
        result = function(VALUES)
    except Exception:  # then Jinja2 is asked
        return
    in_jinja, its_names = compiled(source, is_template=False)
    assert (repr(result), names) == (repr(in_jinja(VALUES)), its_names)
