"""The queue of written answers."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import urlencode

from courses.answers.scores import out_of_100, percent
from courses.classes.item_keys import Category, written_key
from courses.classes.rules import extensions_in
from courses.classes.timetable import extra_days_for
from courses.markup.page import Prompt
from courses.queries import day_steps
from courses.refusals import RefusedError
from courses.spec import digest
from courses.user_drafts.actions import discard_draft
from courses.user_drafts.queries import mark_subject
from fivefold.admin.classroom.base import Visit, class_page
from fivefold.admin.classroom.forms import MarkForm
from fivefold.gradebook import actions
from fivefold.gradebook.items import rows_of
from fivefold.gradebook.policy import lateness
from fivefold.gradebook.work import AnswerWithMark, written_answers

ON_A_PAGE = 10
REVISED = "The student revised this while you were marking. Read it again, and save once more."
CONFLICT = (
    "Someone else {} while you were marking, so your mark is not saved yet. "
    "Save once more to replace theirs."
)


@dataclass(frozen=True)
class MarkDraft:
    """How a mark that is typed but not saved is kept."""

    subject: str
    # The answer and the mark that it was typed beside. If either changes, the marker is asked.
    context: str
    # The saved mark, if the page shows a refused one.
    saved: MarkForm | None


@dataclass(frozen=True)
class AnswerToMark:
    answer: AnswerWithMark
    prompt: Prompt
    lateness: str
    form: MarkForm
    draft: MarkDraft
    # The answer was revised after it, or the mark lacks a score that is now needed.
    has_outdated_mark: bool


@class_page
def answers(visit: Visit) -> HttpResponse:
    asked = rows_of(visit.cohort).filter(category=Category.WRITTEN)
    versions = dict(asked.values_list("key", "version"))
    prompts = Q(pk=None)
    for lesson, key in asked.values_list("lesson", "key"):
        prompts |= Q(lesson=lesson, key=key.rpartition(":")[2])
    written = written_answers(visit.cohort).filter(prompts)
    written = written.select_related("user", "lesson").defer("lesson__body")
    is_marked = "marked" in visit.request.GET
    # Answers to one question follow each other, which is how they are best compared.
    queue = written.filter(Q(marked=is_marked)).order_by("lesson__day", "lesson", "key", "saved_at")
    asked_start = visit.request.GET.get("from", "")
    start = int(asked_start) if asked_start.isdecimal() and len(asked_start) < 9 else 0
    refused = _save(visit, written) if visit.sent else {}
    if visit.sent and not refused:
        return redirect(_onwards(visit, queue, start, is_marked=is_marked))
    total = queue.count()
    start = start if start < total else max(0, total - ON_A_PAGE)
    page = list(queue[start : start + ON_A_PAGE])
    forms = refused | {answer: _form(visit, answer) for answer in page if answer not in refused}
    return visit.page(
        "answers",
        "Answers",
        entries=_entries(visit, forms, versions),
        is_marked=is_marked,
        total=total,
        first=start + 1,
        last=start + len(page),
        has_previous=start > 0,
        has_next=start + len(page) < total,
        may_save=bool(refused or (forms and not visit.cohort.frozen_at)),
    )


def _onwards(visit: Visit, queue: QuerySet[AnswerWithMark], start: int, *, is_marked: bool) -> str:
    """Answers that were just marked have left the queue, so Next skips only those that stay."""
    match visit.request.POST.get("then"):
        case "next":
            start += queue.filter(pk__in=visit.all_chosen("answer")).count()
        case "previous":
            start = max(0, start - ON_A_PAGE)
        case "other":
            start, is_marked = 0, not is_marked
    wishes = {"marked": int(is_marked), "from": start}
    return f"{visit.request.path}?{urlencode({k: v for k, v in wishes.items() if v})}".rstrip("?")


def _save(visit: Visit, written: QuerySet[AnswerWithMark]) -> dict[AnswerWithMark, MarkForm]:
    """Every mark on the page that was filled in. Returns those that must be looked at again."""
    refused, saved = {}, 0
    for answer in written.filter(pk__in=visit.all_chosen("answer")):
        form = _form(visit, answer, visit.request.POST.copy())
        if form.is_untouched():
            continue
        if form.is_valid() and form.cleaned_data["seen"] != digest(answer.text):
            form.refuse(REVISED, seen=digest(answer.text))
        if form.is_valid():
            try:
                replaces = form.cleaned_data["mark_seen"]
                actions.mark(
                    visit.cohort, answer, *form.mark, visit.staff, visit.now, replaces=replaces
                )
                discard_draft(visit.staff.pk, mark_subject(answer.pk), visit.now)
                saved += 1
                continue
            except RefusedError as refusal:
                form.refuse(str(refusal))
            except actions.MarkConflictError:
                current = written.get(pk=answer.pk)
                form.refuse(_conflict(current), mark_seen=_stamp(current))
        refused[answer] = form
    if saved:
        messages.success(visit.request, f"Marks saved: {saved}. Students can see them now.")
    elif not refused and "then" not in visit.request.POST:
        messages.info(visit.request, "No mark was new or changed.")
    return refused


def _conflict(current: AnswerWithMark) -> str:
    if not current.marked_at:
        return CONFLICT.format("withdrew its mark")
    comment = f" and the comment “{current.comment}”" if current.comment else ""
    return CONFLICT.format(f"gave this {percent(current.score)}{comment}")


def _stamp(current: AnswerWithMark) -> str:
    return current.marked_at.isoformat() if current.marked_at else ""


def _form(visit: Visit, answer: AnswerWithMark, sent: Any = None) -> MarkForm:
    # A revised answer starts empty, or saving its neighbours would pass its old mark unread.
    score, comment = (answer.score, answer.comment or "") if answer.marked else (None, "")
    points = "" if score is None else out_of_100(score, 4)
    initial = {
        "seen": digest(answer.text),
        "mark_seen": _stamp(answer),
        "comment": comment,
        "score": points,
        "shown": MarkForm.digest(points, comment),
    }
    return MarkForm(
        sent, needs_score=bool(visit.cohort.written_weight), initial=initial, prefix=str(answer.pk)
    )


def _draft(visit: Visit, answer: AnswerWithMark, form: MarkForm) -> MarkDraft:
    """A refused mark keeps the context that it was sent with, which `refuse` has replaced."""
    seen = [
        visit.request.POST.get(form.add_prefix(name), "") if form.is_bound else form.initial[name]
        for name in ("seen", "mark_seen")
    ]
    saved = _form(visit, answer) if form.is_bound else None
    return MarkDraft(mark_subject(answer.pk), digest(*seen), saved)


def _entries(
    visit: Visit, forms: dict[AnswerWithMark, MarkForm], versions: dict[str, int]
) -> list[AnswerToMark]:
    cohort, entries = visit.cohort, []
    due = dict(cohort.days.values_list("lesson", "due_at"))
    granted = extensions_in(cohort, [answer.user_id for answer in forms])
    for answer, form in forms.items():
        steps = day_steps(versions[written_key(answer.lesson_id, answer.key)])
        prompt = next(p for step in steps for p in step.prompts if p.key == answer.key)
        extra_days = extra_days_for(answer.lesson_id, granted[answer.user_id])
        deadline = cohort.deadline(due.get(answer.lesson_id), extra_days)
        late = lateness(deadline, answer.saved_at, counts=answer.counts)
        is_outdated = answer.comment is not None and not answer.marked
        draft = _draft(visit, answer, form)
        entries.append(AnswerToMark(answer, prompt, late, form, draft, is_outdated))
    return entries
