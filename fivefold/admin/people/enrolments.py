"""Who is in a class, and the links to join it."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html
from unfold.admin import StackedInline
from unfold.decorators import action

from courses.classes import audit, membership
from courses.models import Enrolment
from courses.refusals import RefusedError
from fivefold.accounts import joining, queries
from fivefold.accounts.models import JoinLink, RosterEntry, User
from fivefold.accounts.rosters import roster_import
from fivefold.admin.base import BaseAdmin
from fivefold.admin.classroom.classes import managed
from fivefold.admin.people import inviting
from fivefold.admin.people.undelivered import warn_of_undelivered
from fivefold.web import address


class ByClass(admin.SimpleListFilter):
    title = parameter_name = "class"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(managed(request).order_by("title").values_list("slug", "title"))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(cohort__slug=self.value()) if self.value() else queryset


class InClassAdmin(BaseAdmin):
    list_filter = [ByClass]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.filter(cohort__in=managed(request))


class RosterEntryInline(StackedInline):  # type: ignore[misc]
    model = RosterEntry
    verbose_name = "identifiers in Canvas or Moodle"
    can_delete = False


@admin.register(Enrolment)
class EnrolmentAdmin(InClassAdmin):
    list_display = ["user__email", "user__name", "cohort", "enrolled_at", "last_signed_in"]
    list_select_related = ["user", "cohort"]
    search_fields = ["user__email", "user__name"]
    # Another user would hand over their sign-in link.
    fields = readonly_fields = ["user", "cohort"]
    inlines = [RosterEntryInline]
    actions = ["get_links", "invite"]
    actions_list = ["roster"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Students are added by address, in the roster import. A picker would list everyone."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """From one class's list, Add students opens on that class."""
        warn_of_undelivered(request)
        page = super().changelist_view(request, extra_context)
        if slug := request.GET.get("class"):
            for link in getattr(page, "context_data", {}).get("actions_list", ()):
                link["path"] += f"?{urlencode({'class': slug})}"
        return page

    def save_model(self, *_: Any) -> None:
        """Only its identifiers can be edited, and saving it would put back an old revision."""

    def why_kept(self, row: Enrolment) -> str:
        return audit.FROZEN.format(row.cohort) if row.cohort.frozen_at else ""

    def delete_model(self, request: HttpRequest, enrolment: Enrolment) -> None:
        self.delete_queryset(request, [enrolment])

    def delete_queryset(self, request: HttpRequest, enrolments: Iterable[Enrolment]) -> None:
        try:
            with transaction.atomic():
                for enrolment in sorted(enrolments, key=lambda one: one.cohort_id):
                    membership.remove(enrolment, queries.signed_in(request).email, timezone.now())
        except RefusedError as refusal:
            raise PermissionDenied(str(refusal)) from None

    def has_import_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("courses.add_enrolment")

    @admin.display(ordering="user__last_login")
    def last_signed_in(self, enrolment: Enrolment) -> object:
        return enrolment.user.last_login or "Never"

    @action(description="Add students", permissions=["import"])  # type: ignore[untyped-decorator]
    def roster(self, request: HttpRequest) -> HttpResponse:
        return inviting.roster_page(request)

    @admin.action(description="Get sign-in links", permissions=["change"])
    def get_links(self, request: HttpRequest, enrolments: QuerySet[Enrolment]) -> HttpResponse:
        return inviting.links_page(request, User.objects.filter(pk__in=enrolments.values("user")))

    @admin.action(description="Send invitations by mail", permissions=["change"])
    def invite(self, request: HttpRequest, enrolments: QuerySet[Enrolment]) -> None:
        try:
            roster_import.invite_by_mail(enrolments)
            messages.success(request, roster_import.QUEUED)
        except RefusedError as refusal:
            messages.error(request, str(refusal))


@admin.register(JoinLink)
class JoinLinkAdmin(InClassAdmin):
    list_display = ["cohort", "link", "expires_at"]
    actions = ["revoke"]

    class Media:
        css = {"all": ["accounts/admin.css"]}

    def get_fields(self, request: HttpRequest, obj: JoinLink | None = None) -> list[str]:
        return ["cohort", "link", "expires_at", "revoked"] if obj else ["cohort", "expires_at"]

    def get_readonly_fields(self, request: HttpRequest, obj: JoinLink | None = None) -> list[str]:
        return ["cohort", "link"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        kwargs["queryset"] = managed(request)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def link(self, link: JoinLink) -> str:
        if link.revoked or (link.expires_at and link.expires_at <= timezone.now()):
            return "Revoked" if link.revoked else "Expired"
        return format_html('<code class="whole-link">{}</code>', address.absolute(link.path))

    @admin.action(description="Revoke", permissions=["change"])
    def revoke(self, request: HttpRequest, links: QuerySet[JoinLink]) -> None:
        joining.revoke(links)
        messages.success(request, "Nobody else can join by these links. Those who have, stay.")
