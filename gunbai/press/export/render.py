"""Images drawn on every core. Fonts live in this process, so it makes the PDFs for the others."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from typing import NamedTuple

from gunbai.inputs.faults import Place, refusal
from gunbai.phrases import say
from gunbai.press.export.worker import Png, Task, write_pngs
from gunbai.press.pdf.document import Details, Page, pdf_bytes
from gunbai.workers import in_workers, usable_cores

_BATCH = (4, 20)  # pages: each PDF embeds its fonts anew, but a large one delays Ctrl-C


class Job(NamedTuple):
    file: Png
    pages: Sequence[Page]


Batch = list[Job]
Progress = Callable[[Sequence[Batch]], Iterable[Batch]]


def render(jobs: Sequence[Job], progress: Progress) -> None:
    cores = usable_cores()
    batches = list(_batches(jobs, cores))
    tasks = map(_task, progress(batches))
    if cores == 1 or len(batches) <= 2:  # too little to pay for starting processes
        for task in tasks:
            write_pngs(task)
        return
    try:
        list(in_workers(write_pngs, tasks, min(cores, len(batches))))
    except BrokenExecutor as error:
        message = say(
            "drawing stopped, probably for lack of memory. Close programs, or lower --dpi."
        )
        raise refusal(Place(jobs[0].file.path.parent), message) from error


def _batches(jobs: Sequence[Job], cores: int) -> Iterator[Batch]:
    share = sum(len(job.pages) for job in jobs) // (4 * cores)
    enough = min(max(share, _BATCH[0]), _BATCH[1])
    batch: Batch = []
    for job in jobs:
        batch.append(job)
        if sum(len(each.pages) for each in batch) >= enough:
            yield batch
            batch = []
    if batch:
        yield batch


def _task(batch: Batch) -> Task:
    dpi = math.ceil(max(job.file.dpi for job in batch))
    pdf = pdf_bytes((page for job in batch for page in job.pages), Details(dpi=dpi))
    return Task(pdf, [job.file for job in batch])
