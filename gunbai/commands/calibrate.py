"""`gunbai calibrate`: measure a printer's duplex offset, and save it."""

from pathlib import Path

import click

from gunbai.commands.options import tell
from gunbai.commands.printing import flip_option, out_option, paper_option, parse_offset
from gunbai.graphics.units import Size
from gunbai.phrases import say, system_language
from gunbai.settings import Offset, describe_offset, save_offset


@click.command("calibrate", short_help="Make the backs line up with the fronts on your printer.")
@out_option
@paper_option
@flip_option
@click.option(
    "--lang",
    type=click.Choice(["en", "ja"]),
    default=lambda: "ja" if system_language() == "ja" else "en",
    help="The language of the sheet.  [default: your system's]",
)
@click.option(
    "--offset",
    type=parse_offset,
    metavar="X,Y",
    help="Move the sheet's back by this, to check a reading: both scales should then read 0.",
)
@click.option(
    "--save",
    type=parse_offset,
    metavar="X,Y",
    help="Keep this reading for every later build, and make no sheet. 0,0 undoes it.",
)
def command(
    out: Path, paper: Size, flip: str, lang: str, offset: Offset | None, save: Offset | None
) -> None:
    """Make a two-sided sheet that shows how far your printer's backs miss its fronts.

    Print it as you will print the cards, hold it up to the light, and save what its scales read.

    \b
    Examples:
      gunbai calibrate --paper letter
      gunbai calibrate --save 1.5,-0.5
    """
    if save and offset:
        raise click.UsageError(
            say("--offset checks a reading and --save keeps one. Give one of them.")
        )
    if save:
        path = save_offset(save)
        tell(
            say(
                "Saved in {path}. Duplex backs will move {moved}.",
                path=path,
                moved=describe_offset(save),
            )
        )
        return

    from gunbai.output import refuse_links, write_files
    from gunbai.press.calibration import SMALLEST_PAPER, calibration_pages
    from gunbai.press.pdf.document import Details, pdf_bytes
    from gunbai.press.sheets import Printing

    if paper.width < SMALLEST_PAPER.width or paper.height < SMALLEST_PAPER.height:
        message = say("the scales need an upright sheet of at least {size}.", size=SMALLEST_PAPER)
        raise click.BadParameter(message, param_hint="--paper")
    pages = calibration_pages(Printing(paper, "duplex", flip, offset or (0, 0)), lang)
    path = out / "calibration.pdf"
    refuse_links(out, out)
    write_files({path: pdf_bytes(pages, Details("Gunbai calibration", lang, flip))})
    tell(say("Wrote {path}", path=path))
    if flip == "long":
        tell(say('Print it on both sides at 100% ("Actual size"), flipping on the long edge.'))
    else:
        tell(say('Print it on both sides at 100% ("Actual size"), flipping on the short edge.'))
    tell(say("Read the two scales against the light, then run: gunbai calibrate --save X,Y"))
