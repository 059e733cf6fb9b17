"""Each format of export: from decks that are set to files on disk."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.geometry import Box
from gunbai.inputs.faults import Fault, InputError
from gunbai.layout.deck import Deck
from gunbai.layout.decks import Progress, SetDeck
from gunbai.layout.placeholders import MISSING_PICTURE
from gunbai.output import refuse_links, write_files
from gunbai.phrases import say
from gunbai.press.export import render
from gunbai.press.export.catalogue import catalogue
from gunbai.press.export.folder import draft_for, publish
from gunbai.press.export.frames import (
    SHOPS,
    no_template,
    plain_frame,
    safe_zone,
    shop_frame,
    unsafe_text,
)
from gunbai.press.export.images import write_images
from gunbai.press.export.single_pages import (
    DRIVETHRU,
    DRIVETHRU_MARGIN,
    ShopPdf,
    has_backs,
    missing_bleed,
    shop_pdf,
)
from gunbai.press.export.tabletop import SavedObject, local_address, write_tabletop
from gunbai.press.kit import part_name, part_path
from gunbai.press.separation import Separation


class Target(NamedTuple):
    out: Path
    progress: Progress

    def path(self, deck: Deck, part: str, suffix: str = "") -> Path:
        path = part_path(self.out, deck.game, part, deck.language, suffix)
        refuse_links(self.out, path)
        return path


class Exported(NamedTuple):
    path: Path
    summary: str
    warnings: Sequence[Fault]


def as_a_shop_sees_it(fault: Fault) -> Fault:
    """A placeholder will do for a playtest, but nobody wants to pay for one."""
    if fault.check != MISSING_PICTURE:
        return fault
    message = say("{fault} A file for a print shop needs every picture.", fault=fault.message)
    return fault._replace(severity="error", message=message)


def export_png(
    decks: Sequence[SetDeck], target: Target, dpi: int, with_bleed: bool, round_corners: bool
) -> Iterator[Exported]:
    frames = [plain_frame(deck, dpi, with_bleed, round_corners) for deck, _ in decks]
    for each, frame in zip(decks, frames, strict=True):
        folder = target.path(each.deck, part_name(each.deck, "png"))
        yield _fill(folder, partial(write_images, catalogue(each), frame), target)


def export_for_shop(decks: Sequence[SetDeck], target: Target, key: str) -> Iterator[Exported]:
    """Components for which the shop has no template are left out, unless that is all of them."""
    shop = SHOPS[key]
    framed = [(each, frame) for each in decks if (frame := shop_frame(each.deck, shop))]
    left_out = [no_template(deck, shop) for deck, _ in decks if not shop_frame(deck, shop)]
    if not framed:
        raise InputError(*left_out)
    warnings = [fault._replace(severity="warning") for fault in left_out]
    for each, frame in framed:
        warnings += unsafe_text(each, safe_zone(frame, shop), shop.name)
        folder = target.path(each.deck, part_name(each.deck, key))
        yield _fill(folder, partial(write_images, catalogue(each), frame), target, warnings)
        warnings = []


def export_press(decks: Sequence[SetDeck], target: Target, wanted: ShopPdf) -> Iterator[Exported]:
    for each in decks:
        path = _write_pdf(each, target, "press", wanted)
        total = each.deck.component.total
        if has_backs(each.cards):
            summary = say("{n:,} {n:card|cards}, each front followed by its back", n=total)
        else:
            summary = say("{n:,} {n:card|cards}, fronts only", n=total)
        yield Exported(path, summary, list(missing_bleed(each)))


def export_drivethru(
    decks: Sequence[SetDeck], target: Target, separation: Separation
) -> Iterator[Exported]:
    for each in decks:
        path = _write_pdf(each, target, "dtc", ShopPdf(separation, pdfx=True, for_drivethru=True))
        safe = Box(0, 0, *each.deck.size).grown(-DRIVETHRU_MARGIN)
        warnings = [*missing_bleed(each), *unsafe_text(each, safe, DRIVETHRU)]
        total = each.deck.component.total
        if has_backs(each.cards):
            summary = say("{n:,} {n:card|cards}, each back followed by its front", n=total)
        else:
            summary = say("{n:,} {n:card|cards}, each with a white back before it", n=total)
        yield Exported(path, summary, warnings)


def export_tabletop(
    decks: Sequence[SetDeck], target: Target, url: str | None
) -> Iterator[Exported]:
    """One saved object for each language, which holds all the components."""
    for language in dict.fromkeys(deck.language for deck, _ in decks):
        components = [each for each in decks if each.deck.language == language]
        first = components[0].deck
        folder = target.path(first, "tts")
        address = url.rstrip("/") + "/" if url else local_address(folder.resolve())
        saved = SavedObject(first.typesetter.plain_title, folder.name, address)
        catalogues = [catalogue(each) for each in components]
        yield _fill(folder, partial(write_tabletop, catalogues, saved), target)


def _write_pdf(each: SetDeck, target: Target, kind: str, wanted: ShopPdf) -> Path:
    path = target.path(each.deck, part_name(each.deck, kind), ".pdf")
    label = say("Drawing {name}", name=path.name)
    write_files({path: shop_pdf(each, wanted, target.progress, label)})
    return path


def _fill(
    folder: Path,
    write: Callable[[Path, render.Progress], str],
    target: Target,
    warnings: Sequence[Fault] = (),
) -> Exported:
    label = say("Drawing {name}", name=folder.name)
    with draft_for(folder) as draft:
        summary = write(draft, lambda batches: target.progress(batches, label))
        return Exported(folder, summary, [*warnings, *publish(draft, folder)])
