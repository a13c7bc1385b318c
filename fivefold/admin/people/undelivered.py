"""Mail that the mail server has not taken, with its reason."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from unfold.admin import ModelAdmin

from fivefold.accounts import queries
from fivefold.accounts.mail import outbox, reminders
from fivefold.accounts.models import OwedMail


def warn_of_undelivered(request: HttpRequest) -> None:
    refused = queries.owed_mail_seen_by(queries.signed_in(request)).exclude(problem="")
    if request.method == "GET" and (count := refused.count()):
        said = "1 mail has" if count == 1 else f"{count:,} mails have"
        text = '{} not been delivered. <a class="text-link" href="{}">See to whom, and why</a>'
        url = reverse("admin:fivefold_owedmail_changelist")
        messages.warning(request, format_html(text, said, url))


@admin.register(OwedMail)
class OwedMailAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["to", "kind", "in_class", "state", "problem"]
    list_display_links = None
    list_select_related = ["user", "enrolment__cohort", "join_link__cohort"]
    list_filter = ["kind"]
    search_fields = ["email", "user__email"]
    ordering = ["queued_at", "pk"]
    actions = ["try_again", "dismiss"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[OwedMail]:
        return queries.owed_mail_seen_by(queries.signed_in(request))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The list's actions are the only changes."""
        return obj is None and bool(super().has_change_permission(request))

    def get_actions(self, request: HttpRequest) -> Any:
        return {name: a for name, a in super().get_actions(request).items() if name in self.actions}

    def to(self, owed: OwedMail) -> str:
        return owed.email or str(owed.user)

    @admin.display(description="Class")
    def in_class(self, owed: OwedMail) -> object:
        return (about := owed.enrolment or owed.join_link) and about.cohort

    def state(self, owed: OwedMail) -> str:
        if owed.next_at is None:
            return "Given up"
        return "Will be tried again" if owed.problem else "Waiting to be sent"

    @admin.action(description="Try again now", permissions=["change"])
    def try_again(self, request: HttpRequest, mails: QuerySet[OwedMail]) -> None:
        outbox.try_again(mails, timezone.now())
        reminders.start_round()
        messages.success(request, "They are queued again, and leave this list once they are sent.")

    @admin.action(description="Dismiss, and do not send", permissions=["change"])
    def dismiss(self, request: HttpRequest, mails: QuerySet[OwedMail]) -> None:
        mails.delete()
        messages.success(request, "They will not be sent.")
