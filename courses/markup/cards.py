"""What each kind of card is published as. Reviews read nothing else of a card."""

from textwrap import indent
from typing import Any

from courses.answers.numbers import precision_wanted
from courses.markup.outline import fill
from courses.spec import (
    Built,
    CardKind,
    CardSpec,
    LabSpec,
    QuestionKind,
    QuestionSpec,
    SolutionSpec,
)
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
    if question.kind is QuestionKind.NUMERIC:
        assert question.decimals is not None
        return {
            "front": _paragraphs(question.prompt, f"{precision_wanted(question.decimals)}."),
            "back": _paragraphs(f"**{question.shown_answer}**", question.why),
        }
    # A prompt such as "Which of these…" means nothing without its options.
    options = "\n".join(f"- {indent(option.text, '  ').lstrip()}" for option in question.options)
    several = "Choose all that apply." if question.kind is QuestionKind.MULTIPLE else ""
    right = (text for o in question.options if o.right for text in (o.text, o.why))
    return {
        "front": _paragraphs(question.prompt, several, options),
        "back": _paragraphs(*right, question.why),
    }


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
