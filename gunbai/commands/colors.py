"""The options that describe a press, for the exports and the preview."""

from pathlib import Path

import click

profile_option = click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The shop's own CMYK colour profile (.icc).  [default: SWOP coated]",
)
ink_limit_option = click.option(
    "--ink-limit",
    type=click.IntRange(150, 400),
    metavar="PERCENT",
    help="The most of all four inks together.  [default: 240]",
)
