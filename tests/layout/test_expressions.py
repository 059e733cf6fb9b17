"""What an expression gives is printed as its author meant it, or refused."""

import json

import pytest

from gunbai.layout.expressions.filters import icons
from tests.press.measuring import text_of


def text(source):
    return f"elements: {{body: {{text: {json.dumps(source)}, box: [2, 5, 60, 50]}}}}"


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("{{ 2 ** 20 }}", "1048576"),
        ("Gain {{ 2 ** 3 }}", "Gain 8"),
        ("{{ 4 ** 0.5 + 2 ** -1 }}", "2.5"),
        ("{{ 2469135 / 2 }}", "1234567.5"),
        ("{{ 0.1 + 0.2 }}", "0.3"),
    ],
)
def test_numbers_print_in_full(studio, source, shown):
    assert studio.build(text(source)).lines() == [shown]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("{{ name.upper }}", "Add ()"),
        ("The {{ name.upper }}", "Add ()"),
        ("The {{ name.split() | map('lower') }}", "Add |join"),
        ("Within {{ range }}", 'no column or value is called "range"'),
    ],
)
def test_no_python_object_is_printed(studio, source, said):
    assert said in studio.refusal(text(source))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("text: x, for: \"n in text.split() | select('gt', 1)\"", "cannot be worked out"),
        ("art: art/rock.yaml, with: \"{{ {'color': txet} }}\"", 'is called "txet"'),
        ('text: x, box: "{{ [1, 2, txet, 4] }}"', 'is called "txet"'),
    ],
)
def test_a_fault_inside_a_list_is_found(studio, keys, said):
    assert said in studio.refusal(f"elements: {{a: {{{keys}}}}}")


def test_a_filtered_list_serves_every_element(studio):
    front = """
        let: {tags: "{{ text.split(',') | map('trim') }}"}
        elements:
          both:
            group:
              a: {for: tag in tags, text: "A{{ tag }}", box: [5, 5, 20, 9]}
              b: {for: tag in tags, text: "B{{ tag }}", box: [5, 25, 20, 9]}
              c: {if: "tags | select('eq', 'rare')", text: Rare, box: [5, 45, 20, 9]}
    """
    assert studio.build(front, " x").lines() == ["Ax", "Bx"]


def test_a_column_may_be_called_range(gunbai, write, tmp_path):
    result = gunbai("build", write("cards.csv", "Name,Attack,Range\nArcher,21,37\n"))
    assert result.exit_code == 0, result.stderr
    assert {"Range", "21", "37"} <= set(text_of(tmp_path / "build/cards/cards-cards.pdf").split())


def test_a_column_that_a_built_in_value_hides_is_mentioned(gunbai, write):
    write("game/cards.csv", "name,Language\nElf,Elvish\n")
    write("game/game.yaml", "front: front.yaml")
    write("game/front.yaml", text("{{ language }}"))
    assert 'fields["Language"]' in gunbai("build", "game").stderr
    write("game/front.yaml", text("{{ fields['Language'] }}"))
    assert "warning" not in gunbai("build", "game").stderr


def test_words_become_icons_unless_they_are_parts_of_longer_ones():
    typed = "2Wood, Wooden Gold Bar {icon:Wood} 木材を"
    assert icons(typed, "Wood", "Gold", "Gold Bar", "木材") == (
        "2{icon:Wood}, Wooden {icon:Gold Bar} {icon:Wood} {icon:木材}を"
    )


@pytest.mark.parametrize(
    ("case", "lines"),
    [
        ("upper", ["PAY NOW & UNREAL", "GROSS"]),
        ("lower", ["pay now & unreal", "groß"]),
        ("title", ["Pay Now & Unreal", "Groß"]),
        ("capitalize", ["Pay now & unreal", "groß"]),
    ],
)
def test_a_change_of_case_leaves_markup_alone(studio, case, lines):
    front = f'elements: {{a: {{text: "{{{{ text | {case} }}}}", box: [5, 5, 50, 50]}}}}'
    cell = "**pay** {color:red|NOW} &amp; un<i>real</i>\\n{style:Loud|groß}"
    assert studio.build(front, cell, settings="styles: {Loud: {bold: yes}}").lines() == lines
