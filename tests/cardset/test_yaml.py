import pytest

from gunbai.inputs.faults import InputError
from gunbai.inputs.nodes import read_document


def test_values_stay_as_typed_and_know_their_lines(write):
    top = read_document(write("a.yaml", "a: no\nb:\n  - 010\n  - 札\u3000名\n"))
    assert top.get("a").text() == "no"
    assert [(n.text(), n.place.line) for n in top.get("b").items()] == [
        ("010", 3),
        ("札\u3000名", 4),
    ]


@pytest.mark.parametrize(
    ("content", "line", "told"),
    [
        ("format: 1\ntitle:\xa0Elves\n\n# size\nsize: mini\n", 2, "no-break space"),
        ("title:\xa0Elves\nsize: mini\n", 1, "no-break space"),
        ("title:\xa0Elves\nsub:\xa0x\nsize: mini\n", 1, "no-break space"),
        ("title:\xa0Elves\n", 1, "no-break space"),
        ("size: mini\ntitle:\u3000戦場\n", 2, "ideographic space"),
        ("size: mini\ntitle：戦場\ncards: a.csv\n", 2, "full-width"),
        ("size: mini\ntitle:Elves\ncards: a.csv\n", 2, "a space is missing"),
        ("read:\n\u3000\u3000sheet: A\n", 2, "ideographic space"),
        ("read:\n\xa0 sheet: A\n", 2, "no-break space"),
        ("read:\n\tsheet: A\n", 2, "tab"),
        ('a: b\ntitle: "Elves\nsize: mini\nb: c\n', 2, "not valid YAML"),
        ("a: b\nc: \x07\n", 2, "control character"),
        ("a: b\na: c\n", 2, "given twice"),
        ("a: &x b\nc: *x\n", 2, "aliases"),
        ("a: b\n---\nc: d\n", 2, "one document"),
        ("a: " + "[" * 50 + "]" * 50, 1, "nested"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_fault_is_named_on_its_own_line(write, content, line, told):
    with pytest.raises(InputError, match=told) as raised:
        read_document(write("a.yaml", content))
    assert raised.value.faults[0].place.line == line
