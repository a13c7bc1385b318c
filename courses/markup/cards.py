"""What each kind of card is published as. Reviews read nothing else of a card."""

from typing import Any

from courses.markup.outline import fill
from courses.questions import kind_of
from courses.spec import Built, CardKind, CardSpec, LabSpec, QuestionSpec, SolutionSpec
from courses.spec.cards import GAP

CardSource = dict[str, Any]


def of_lesson(card: CardSpec, built: Built) -> CardSource:
    if card.kind is CardKind.NUMERIC:
        variants = [
            {"front": fill(card.front, v.values), "back": fill(card.back, v.values)}
            | {"answer": v.answer}
            for v in built.variants.get(card.key, ())
        ]
        return {"kind": "numeric", "decimals": card.decimals, "variants": variants}
    if card.kind is CardKind.CLOZE:
        back = _paragraphs(GAP.sub(r"**\1**", card.front), card.back)
        return {"front": with_gaps(card.front), "back": back}
    return {"front": card.front, "back": card.back}


def with_gaps(front: str) -> str:
    return GAP.sub("**[…]**", front)


def of_mistake(lab: LabSpec, mistake: SolutionSpec) -> CardSource:
    front = mistake.question or f"Which mistake did you once make in the lab “{lab.title}”?"
    return {"front": front, "back": mistake.explanation}


def of_question(question: QuestionSpec) -> CardSource:
    kind = kind_of(question)
    return {
        "front": _paragraphs(question.prompt, *kind.card_front()),
        "back": _paragraphs(*kind.card_back(), question.why),
    }


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
