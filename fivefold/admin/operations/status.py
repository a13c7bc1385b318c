"""The status page, which stands in the admin where a list of jobs would."""

from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.timesince import timesince
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin

from fivefold.accounts.queries import signed_in
from fivefold.gradebook.work import jobs_seen_by
from fivefold.operations import status
from grading.models import Job
from grading.queue.jobs import try_again


@admin.register(Job)
class StatusAdmin(ModelAdmin):  # type: ignore[misc]
    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": True}

    def get_urls(self) -> list[URLPattern]:
        for_staff, retry = self.admin_site.admin_view, require_POST(_try_again)
        return [
            path("", for_staff(self.changelist_view), name="grading_job_changelist"),
            path("try-again/", for_staff(retry), name="try_jobs_again"),
            path("<int:pk>/try-again/", for_staff(retry), name="try_jobs_again"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        now = status.current(jobs_seen_by(signed_in(request)))
        context = admin.site.each_context(request) | {
            "title": "Status",
            "status": now,
            "oldest_wait": _span(now.oldest_wait_seconds),
            "workers": [(worker, _span(worker.seconds_ago)) for worker in now.workers],
        }
        return TemplateResponse(request, "admin/status.html", context)


def _try_again(request: HttpRequest, **which: int) -> HttpResponse:
    if count := try_again(jobs_seen_by(signed_in(request)).filter(**which)):
        messages.success(request, f"{count} job{' is' if count == 1 else 's are'} queued again.")
    else:
        messages.info(request, "That was queued again already.")
    return redirect("admin:grading_job_changelist")


def _span(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.0f} s"
    return timesince(timezone.now() - timedelta(seconds=seconds), depth=1)
