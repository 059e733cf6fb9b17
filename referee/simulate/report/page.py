"""The report as one web page that needs no other file and no script."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from referee.simulate.report.wording import LABELS, Report


def html(report: Report, language: str) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["percent"] = lambda share: f"{share:.1%}"
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    tallest = max(max(bar.games) for bar in report.lengths)
    return template.render(report=report, language=language, labels=LABELS, tallest=tallest)
