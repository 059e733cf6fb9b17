"""A stranger's layout or rule sheet is refused, with the reason, before it does much work."""

import json

import pytest

from gunbai.layout import limits


@pytest.fixture
def few_steps(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEPS", 30_000)


def text(source):
    return json.dumps({"elements": {"a": {"text": source}}})


def nested(inner, depth, **keys):
    for _ in range(depth):
        inner = {**keys, "group": {"a": inner}}
    return inner


@pytest.mark.parametrize("shape", [{"box": ["{{ i }}", 0, 1, 1]}, {"if": "i < 0"}, {}])
def test_repetitions_inside_each_other_are_refused_once(studio, few_steps, shape):
    inner = {"for": "i in range(1000)", "shape": "rect", **shape}
    front = {"elements": {"a": nested(inner, 2, **{"for": "i in range(1000)"})}}
    said = studio.refusal(json.dumps(front), *"abcdefg")
    assert said.count("more than the limit of") == said.count("front.yaml, line 1") == 1


@pytest.mark.parametrize("kind", ["art", "pattern"])
def test_art_that_multiplies_is_refused(studio, write, kind):
    for level in range(10):
        elements = {f"e{n}": {kind: f"{level + 1}.yaml"} for n in range(10)}
        write(f"game/{level}.yaml", json.dumps({"elements": elements}))
    write("game/10.yaml", "elements: {a: {shape: rect}}")
    assert "limit of 500,000 shapes" in studio.refusal("extends: 0.yaml")


@pytest.mark.parametrize("groups", [0, 1, 15])
def test_art_that_holds_itself_within_groups_is_refused(studio, groups):
    effects = {"for": "i in [1]", "try": "j in [1]", "rotate": 1, "opacity": 0.9}
    front = {"elements": {"a": nested({"art": "front.yaml", **effects}, groups, **effects)}}
    assert "Does it include itself?" in studio.refusal(json.dumps(front))


LOOPS = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% for a in range(99999) %}{% for b in range(99999) if b < 0 %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% for a in range(99999) %}{{ range(99999) | list | length }}{% endfor %}",
]
DOUBLING = "{% set n = namespace(v='ab') %}{% for _ in range(60) %}{% set n.v = X %}{% endfor %}"
HUGE = [
    "{{ 'a' | center(4000000000) }}",
    "{{ 'a'.center(4000000000) }}",
    "{{ 'a'.ljust(4000000000) }}",
    "{{ '1'.zfill(4000000000) }}",
    "{{ '\t'.expandtabs(2000000000) }}",
    "{{ 'a' | indent(4000000000, true) }}",
    "{{ '%4000000000s' % 'a' }}",
    "{{ '%4000000000s' | format('a') }}",
    "{{ '%.4000000000f' % 1 }}",
    "{{ '{:4000000000}'.format('a') }}",
    "{{ ('{0}' * 9999).format('a' * 99999) }}",
    "{{ range(99999) | join('a' * 99999) }}",
    "{{ ('a' * 99999).join('b' * 99999) }}",
    "{{ ('a' * 99999) | replace('a', 'b' * 99999) }}",
    "{{ ('a' * 99999).replace('', 'b' * 99999) }}",
    "{{ ('a ' * 9999) | wordwrap(1, wrapstring='b' * 99999) }}",
    "{{ [1] | batch(4000000000, 0) | list }}",
    "{{ [1] | slice(4000000000) | list }}",
    "{{ ['a'] | map('center', 4000000000) | list }}",
    "{{ 1 | round(4000000000, 'ceil') }}",
    "{{ (1).to_bytes(4000000000, 'big') }}",
    "{{ 'a' * 4000000000 }}",
    "{{ ['a' * 99999] * 99999 }}",
    DOUBLING.replace("X", "n.v + n.v"),
    DOUBLING.replace("X", "n.v ~ n.v"),
    DOUBLING.replace("X", "[n.v, n.v]"),
    DOUBLING.replace("X", "dict(a=n.v, b=n.v)"),
    DOUBLING.replace("'ab'", "9").replace("X", "n.v * n.v"),
    "{% set all %}{% for a in range(9999) %}" + "x" * 999 + "{% endfor %}{% endset %}",
]


@pytest.fixture(params=["layout", "rule sheet"])
def refusal(request, studio, write):
    def of(source):
        if request.param == "layout":
            return studio.refusal(text(source))
        write("game/rules.md.j2", f"# Rules\n\n{source}")
        said = studio.refusal(text("a"), settings="rulesheet: rules.md.j2")
        assert "rules.md.j2, line 3" in said
        return said

    return of


@pytest.mark.parametrize("source", LOOPS)
def test_endless_work_is_refused(refusal, few_steps, source):
    assert "more than the limit of 30,000 steps" in refusal(source)


@pytest.mark.parametrize("source", HUGE, ids=range(len(HUGE)))
def test_a_huge_value_is_refused(refusal, source):
    said = refusal(source)
    assert "larger than the limit of" in said or "number would be too large" in said


@pytest.mark.parametrize(
    "source", ["{{ '%*s' % (4000000000, 'a') }}", "{{ '{:{}}'.format(1, 9) }}"]
)
def test_a_width_cannot_hide_among_the_arguments(refusal, source):
    assert "width must be written in it" in refusal(source)


@pytest.mark.parametrize("doubled", ["{{ A + A }}", "{{ A }}{{ A }}", ["{{ A }}", "{{ A }}"]])
def test_values_cannot_double_from_let_to_let(studio, doubled):
    lets = {f"v{n + 1}": json.loads(json.dumps(doubled).replace("A", f"v{n}")) for n in range(60)}
    front = {"let": {"v0": "{{ name }}", **lets}, "elements": {"a": {"text": "{{ v60 }}"}}}
    assert "the limit of" in studio.refusal(json.dumps(front))


def test_work_that_steps_do_not_count_is_stopped_by_the_clock(studio, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0)
    assert "limit of 0 seconds" in studio.refusal(text(LOOPS[0]))


def test_real_use_lies_well_within_the_limits(studio):
    square = {"for": "x in range(60)", "shape": "rect", "box": ["{{ x }}", "{{ y }}", 0.9, 0.9]}
    grid = {"for": "y in range(80)", "group": {"square": square}}
    assert studio.build(json.dumps({"elements": {"grid": grid}})).color(59.4, 79.4) == (0, 0, 0)
