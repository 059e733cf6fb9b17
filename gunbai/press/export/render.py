"""Images drawn on every core. Fonts live in this process, so it makes the PDFs for the others."""

import math
import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import NamedTuple

from gunbai.inputs.faults import Place, refusal
from gunbai.press.export.worker import Png, leave_interrupts_to_parent, write_pngs
from gunbai.press.pdf.document import Details, Page, pdf_bytes

_BATCH = (4, 20)  # pages: each PDF embeds its fonts anew, but a large one delays Ctrl-C
_MOST_WORKERS = 61  # Windows' limit


class Job(NamedTuple):
    file: Png
    pages: Sequence[Page]


Batch = list[Job]
Progress = Callable[[Sequence[Batch]], Iterable[Batch]]


def render(jobs: Sequence[Job], progress: Progress) -> None:
    cores = min(os.cpu_count() or 1, _MOST_WORKERS)
    batches = list(_batches(jobs, cores))
    work = ((_pdf(batch), [job.file for job in batch]) for batch in progress(batches))
    if cores == 1 or len(batches) <= 2:  # too little to pay for starting processes
        for pdf, files in work:
            write_pngs(pdf, files)
        return
    try:
        _in_parallel(work, min(cores, len(batches)))
    except BrokenExecutor as error:
        message = "drawing stopped, probably for lack of memory. Close programs, or lower --dpi."
        raise refusal(Place(jobs[0].file.path.parent), message) from error


def _in_parallel(work: Iterable[tuple[bytes, list[Png]]], workers: int) -> None:
    # Started afresh on every system, as Windows must, so that all of them run the same code.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, leave_interrupts_to_parent) as pool:
        waiting: deque[Future[None]] = deque()
        for pdf, files in work:
            waiting.append(pool.submit(write_pngs, pdf, files))
            if len(waiting) > workers:  # keeps memory flat and the progress bar honest
                waiting.popleft().result()
        for future in waiting:
            future.result()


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


def _pdf(batch: Batch) -> bytes:
    dpi = math.ceil(max(job.file.dpi for job in batch))
    return pdf_bytes((page for job in batch for page in job.pages), Details(dpi=dpi))
