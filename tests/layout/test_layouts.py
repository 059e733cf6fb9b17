import os

import pytest

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def text(source):
    return f'elements: {{body: {{text: "{source}", box: [5, 5, 50, 50]}}}}'


@pytest.mark.parametrize(
    "box", ["25.4, 44, 12.6, 10", "1in, 50%, 100% - 50.4, 1cm", "72pt, 44, 20%, 10"]
)
def test_boxes_are_in_real_units(studio, box):
    studio.build(f"elements: {{a: {{shape: rect, box: [{box}], fill: red}}}}")
    assert studio.color(25.6, 44.2) == studio.color(37.7, 53.7) == RED
    assert studio.color(25.1, 45) == studio.color(38.2, 45) == studio.color(30, 54.2) == WHITE


def test_a_layout_inherits_key_by_key(studio, write):
    write(
        "game/base.yaml",
        """
        let: {color: red}
        elements:
          a: {shape: rect, box: [5, 5, 10, 10], fill: "{{ color }}"}
          b: {shape: rect, box: [5, 25, 10, 10], fill: red}
          c: {shape: rect, box: [5, 45, 10, 10], fill: red}
        """,
    )
    studio.build("""
        extends: base.yaml
        let: {color: blue}
        elements:
          b: {box: [25, 25, 10, 10]}
          c: {if: no}
    """)
    spots = [(10, 10), (10, 30), (30, 30), (10, 50)]
    assert [studio.color(*spot) for spot in spots] == [BLUE, WHITE, RED, WHITE]


def test_conditions_and_repetition_follow_the_card(studio):
    front = """
        elements:
          pip:
            for: n in range(text | int)
            text: "{{ n + 1 }}"
            box: ["{{ 5 + 8 * n }}", 5, 6, 6]
          note: {if: text | int > 2, text: many, box: [5, 20, 30, 6]}
    """
    studio.build(front, "2", "3")
    assert (studio.lines(0), studio.lines(1)) == (["12"], ["123", "many"])


def test_a_mistyped_number_is_never_taken_for_0(studio):
    said = studio.refusal(text("{{ text | int + 1 }}"), "2", "1O")
    assert 'line 3, card "Card 2", field "text"' in said
    assert '"1O" is not a number' in said
    studio.build(text("{{ text | int(7) + 1 }}"), "３", "X", "−2")
    assert [studio.lines(card) for card in range(3)] == [["4"], ["8"], ["-1"]]
    assert studio.build(text("{{ text | int + 1 }}"), "").lines() == ["1"]


def test_all_faults_are_listed_at_once(studio):
    front = """
        elements:
          a: {text: "{{ txet }}"}
          b: {shape: rect, colour: red}
          c: {shape: rect, box: [1, 2, wide, 4]}
          d: {text: x, size: "{{ text }}"}
    """
    said = studio.refusal(front, "9", "big")
    assert 'line 3, field "text": no column or value is called "txet". Did you mean "text"?' in said
    assert 'front.yaml, line 4, field "colour": "colour" is not a known key' in said
    assert 'line 5, field "box": "wide" is not a length' in said
    assert 'cards.csv, line 3, card "Card 2", field "text": "big" is not a length' in said


def test_layouts_may_not_inherit_in_a_circle(studio, write):
    write("game/b.yaml", "extends: front.yaml")
    assert "circle: front.yaml -> b.yaml -> front.yaml" in studio.refusal("extends: b.yaml")


def test_art_may_not_hold_itself(studio, write):
    write("game/b.yaml", "elements: {a: {art: b.yaml}}")
    assert "Does it include itself?" in studio.refusal("elements: {a: {art: b.yaml}}")


def test_an_empty_layout_gets_a_warning(studio):
    assert "the cards are blank" in studio.build("").said


def test_a_newer_format_is_refused(studio):
    assert "a newer Gunbai wrote this file" in studio.refusal("format: 2")


@pytest.mark.parametrize(
    "source",
    [
        "{{ text.__class__.__mro__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ '{0.__class__}'.format(text) }}",
        "{{ text | attr('__class__') }}",
        "{% include '../secret.txt' %}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ text * 1000000000 }}",
    ],
)
def test_an_expression_reaches_nothing_but_the_card(studio, write, source):
    write("secret.txt", "password")
    assert "cannot be worked out" in studio.refusal(text(source))


@pytest.mark.parametrize("name", ["../outside.yaml", "{root}/outside.yaml", "..\\outside.yaml"])
@pytest.mark.parametrize("use", ["extends: '{}'", "elements: {{a: {{image: '{}'}}}}"])
def test_no_file_outside_the_game_is_read(studio, write, tmp_path, use, name):
    write("outside.yaml", text("secret"))
    assert "lies outside the game's folder" in studio.refusal(
        use.format(name.format(root=tmp_path))
    )


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_a_link_does_not_lead_out_of_the_game(studio, write):
    write("game/keep", "").with_name("link.yaml").symlink_to(write("outside.yaml", text("secret")))
    assert "lies outside the game's folder" in studio.refusal("extends: link.yaml")
