"""Preview and apply the regrade of a lab or of an assessment."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone

from courses.assessments import key_regrades
from courses.classes.receipts import Regrader
from courses.models import Lesson
from courses.refusals import RefusedError
from courses.requests import user_id
from fivefold.accounts.queries import authored_courses, managed_classes, signed_in
from fivefold.admin.results.evidence import staff_labs
from fivefold.admin.results.read_only import ReadOnlyAdmin
from fivefold.gradebook.work import receipts_seen_by, seen_by
from fivefold.study.completion import after_passing, complete_if_earned
from grading import regrades
from grading.models import Regrade

MOST_CHANGES_SHOWN = 500
APPLIED = "The new results stand now. The earlier ones are kept."


@admin.register(Regrade)
class RegradeAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "requested_by", "requested", "size", "applied"]
    list_select_related = ["version", "requested_by"]
    list_before_template = "admin/regrade_offers.html"
    requested, applied = map(ReadOnlyAdmin.in_utc, ["requested_at", "applied_at"])

    def get_queryset(self, request: HttpRequest) -> QuerySet[Regrade]:
        return Regrade.objects.filter(version__lab__in=staff_labs(request))

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("start/<int:lab_id>/", guarded(self.start), name="regrade_start"),
            path(
                "assessment/<int:lesson_id>/", guarded(self.assessment), name="regrade_assessment"
            ),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        labs = staff_labs(request).filter(published__isnull=False).only("title", "published_id")
        offers = [(lab, regrades.outdated(lab.pk, lab.published_id or 0).count()) for lab in labs]
        edited = _staff_lessons(request).filter(published__number__gt=1).defer("body")
        keys = [(lesson, len(key_regrades.changes(lesson))) for lesson in edited]
        context = {"offers": [o for o in offers if o[1]], "assessments": [o for o in keys if o[1]]}
        response: HttpResponse = super().changelist_view(request, context)
        return response

    def start(self, request: HttpRequest, lab_id: int) -> HttpResponse:
        lab = get_object_or_404(staff_labs(request), pk=lab_id, published__isnull=False)
        if request.method != "POST" or not _may_regrade(request):
            return redirect("admin:grading_regrade_changelist")
        regrade = regrades.request(lab, user_id(request), timezone.now())
        return redirect("admin:grading_regrade_change", regrade.pk)

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        regrade = self.get_object(request, object_id)
        if regrade is None or not self.has_view_permission(request):
            return redirect("admin:grading_regrade_changelist")
        if request.method == "POST" and _may_regrade(request):
            if regrades.apply(regrade, _regrader(request), timezone.now(), after_passing):
                messages.success(request, APPLIED)
            return redirect(request.path)
        changes = regrades.changes(regrade)
        theirs = changes.filter(seen_by(signed_in(request), "submission__"))
        return self._page(
            request,
            "regrade",
            title=str(regrade),
            regrade=regrade,
            done=regrade.results.count(),
            stage=_stage(regrade),
            changes=[
                (one, _direction(one.before, one.score)) for one in theirs[:MOST_CHANGES_SHOWN]
            ],
            **_reach(changes.count(), own=theirs.count()),
        )

    def assessment(self, request: HttpRequest, lesson_id: int) -> HttpResponse:
        lesson, staff = get_object_or_404(_staff_lessons(request), pk=lesson_id), signed_in(request)
        if request.method == "POST" and _may_regrade(request):
            version, by = request.POST.get("version", ""), _regrader(request)
            try:
                if key_regrades.apply(lesson, version, by, timezone.now(), complete_if_earned):
                    messages.success(request, APPLIED)
            except RefusedError as refusal:
                messages.error(request, str(refusal))
            return redirect(request.path)
        changes = key_regrades.changes(lesson)
        received = receipts_seen_by(staff).filter(attempt__version__lesson=lesson)
        seen = set(received.values_list("attempt", flat=True))
        theirs = [change for change in changes if staff.is_superuser or change.attempt.pk in seen]
        return self._page(
            request,
            "regrade_assessment",
            title=f"Regrade of the assessment of {lesson}",
            lesson=lesson,
            changes=[
                (one, _direction(one.attempt.score, one.score))
                for one in theirs[:MOST_CHANGES_SHOWN]
            ],
            **_reach(len(changes), own=len(theirs)),
        )

    def _page(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        context |= {"opts": self.opts, "may_apply": _may_regrade(request)}
        context = self.admin_site.each_context(request) | context
        return render(request, f"admin/{template}.html", context)


def _stage(regrade: Regrade) -> str:
    if regrade.applied_at:
        return "applied"
    if not regrade.previewed_at:
        return "grading"
    return "ready" if regrades.is_current(regrade) else "outdated"


def _direction(before: float, after: float) -> str:
    if after == before:
        return ""
    return "up" if after > before else "down"


def _reach(changed: int, *, own: int) -> dict[str, object]:
    """Of the attempts that change, only the visitor's `own` students' are listed."""
    return {
        "changed": changed,
        "has_other_students": changed > own,
        "is_cut_short": own > MOST_CHANGES_SHOWN,
    }


def _staff_lessons(request: HttpRequest) -> QuerySet[Lesson]:
    courses = authored_courses(signed_in(request))
    return Lesson.objects.filter(course__in=courses, published__has_questions=True)


def _may_regrade(request: HttpRequest) -> bool:
    return request.user.has_perm("courses.change_lab")


def _regrader(request: HttpRequest) -> Regrader:
    staff, reason = signed_in(request), request.POST.get("reason", "").replace("\0", "")
    own = set(managed_classes(staff).values_list("pk", flat=True))
    return Regrader(staff.email, own, " ".join(reason.split())[:500])
