"""Finding the words that are one slip away from another, in time that ignores their number."""

from collections.abc import Iterable

_CROWD = 8  # a slip that fits more words than this says nothing about which was meant


class NearWords:
    """Words, filed under everything that is left of each when one character is dropped."""

    def __init__(self, words: Iterable[str], crowd: int = _CROWD) -> None:
        self._filed: dict[str, list[str]] = {}
        self._lengths: set[int] = set()
        for word in dict.fromkeys(words):
            self._lengths.update((len(word) - 1, len(word), len(word) + 1))
            for key in _shortened(word):
                if len(filed := self._filed.setdefault(key, [])) < crowd:
                    filed.append(word)

    def near(self, word: str) -> list[str]:
        """The words that differ by one character, or by two neighbours that changed places."""
        if len(word) not in self._lengths:
            return []
        found = (other for key in _shortened(word) for other in self._filed.get(key, ()))
        return [other for other in dict.fromkeys(found) if within_one_slip(word, other)]


def difference(first: str, second: str) -> tuple[str, str]:
    """What is left of two words without the beginning and the end that they share."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    while first and second and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    return first, second


def within_two_slips(first: str, second: str) -> bool:
    first, second = difference(first, second)
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(within_one_slip(*rest) for rest in rests)


def within_one_slip(first: str, second: str) -> bool:
    first, second = difference(first, second)
    return max(len(first), len(second)) == 1 or (len(first) == 2 and first == second[::-1])


def _shortened(word: str) -> list[str]:
    return [word, *(word[:cut] + word[cut + 1 :] for cut in range(len(word)))]
