"""The anchors of a lesson's headings. Bookmarks and links hold them, so these rules must last."""

from collections import Counter
from collections.abc import Sequence

from django.utils.text import slugify

_NO_LATIN = "s-"


def anchor(heading: str) -> str:
    return f"s-{slugify(heading)}"


def allot(steps: Sequence[str], subheadings: Sequence[str]) -> list[str]:
    """A different one for each step, then for each subheading.

    The first to ask for an anchor gets it. The others get their own letters, and then a number.
    """
    wanted = [anchor(heading) for heading in (*steps, *subheadings)]
    owners = {name: place for place, name in reversed(list(enumerate(wanted)))}
    if wanted[: len(steps)].count(_NO_LATIN) > 1:
        owners[_NO_LATIN] = -1
    if anchor("Assessment") not in wanted[: len(steps)]:
        owners[anchor("Assessment")] = -1  # The page adds that step.
    allotted, repeats = [], Counter[str]()
    for place, (heading, name) in enumerate(zip((*steps, *subheadings), wanted, strict=True)):
        stem = f"s-{slugify(heading, allow_unicode=True) or 'section'}"
        while owners.setdefault(name, place) != place:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem]}" if repeats[stem] > 1 else stem
        allotted.append(name)
    return allotted
