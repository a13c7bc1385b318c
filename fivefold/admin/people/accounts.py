"""The owner's pages: accounts, and requests to delete one."""

from importlib import import_module
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from knox.models import AuthToken
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from courses.models import Course
from courses.refusals import RefusedError
from fivefold.accounts import actions, queries
from fivefold.accounts.models import DeletionRequest, User
from fivefold.accounts.privacy import deletion, traces
from fivefold.admin.base import BaseAdmin
from fivefold.admin.people import inviting

for library in ("allauth.account", "allauth.socialaccount", "django.contrib.auth", "knox"):
    import_module(f"{library}.admin")  # They are loaded after us, too late to be taken out.
admin.site.unregister([Group, AuthToken, EmailAddress, SocialAccount, SocialApp, SocialToken])


class UserForm(forms.ModelForm[User]):
    courses = forms.ModelMultipleChoiceField(
        Course.objects.order_by("title"),
        label="Courses that they write",
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text="For an instructor. Each class lists its own staff.",
    )
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("-name"),
        label="Roles",
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text="Instructors may create courses and classes of their own.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["courses"] = list(Course.objects.filter(authorships__user=self.instance))

    def clean(self) -> dict[str, Any] | None:
        flags = [self.cleaned_data.get(f) for f in ("is_active", "is_staff", "is_superuser")]
        if queries.is_last_owner(self.instance) and not all(flags):
            raise forms.ValidationError("This is the last owner. Make someone else an owner first.")
        if flags[2] and not flags[1]:
            self.add_error("is_staff", "An owner must be staff too.")
        elif self.cleaned_data.get("groups") and not flags[1]:
            self.add_error("is_staff", "Someone with a role must be staff too.")
        return super().clean()


@admin.register(User)
class UserAdmin(BaseAdmin):
    form = UserForm
    fields = ["email", "name", "is_active", "is_staff", "groups", "courses", "is_superuser"]
    list_display = ["email", "name", "is_staff", "last_login"]
    list_filter = ["is_staff", "is_active"]
    search_fields = ["email", "name"]
    actions = ["get_links"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """One at a time."""
        is_owner = queries.signed_in(request).is_superuser
        return is_owner and obj is not None

    def why_kept(self, row: User) -> str:
        return deletion.LAST_OWNER if queries.is_last_owner(row) else ""

    @admin.action(description="Get sign-in links", permissions=["change"])
    def get_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        return inviting.links_page(request, users)

    def save_model(self, request: HttpRequest, user: User, form: UserForm, change: bool) -> None:
        if "email" in form.changed_data:
            actions.cancel_links(user)  # They went to the old address.
            traces.replace(form.initial["email"], user.email)  # Or no deletion would find it.
        if user.is_staff and "is_staff" in form.changed_data:
            if user.address_in_doubt:
                messages.warning(
                    request,
                    f"Whoever chose the password never showed that {user.email} is theirs, "
                    "so the password no longer works. Give its owner a new sign-in link.",
                )
            actions.settle_doubt(user)
        super().save_model(request, user, form, change)
        actions.set_authorships(user, form.cleaned_data["courses"])

    def get_deleted_objects(self, users: Any, request: HttpRequest) -> tuple[Any, ...]:
        """Students' work cannot be deleted by itself, but it goes with their account."""
        _, counts, _, protected = super().get_deleted_objects(users, request)
        return list(map(str, users)), counts, set(), protected

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().delete_view(request, *args, **kwargs)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            return redirect("admin:fivefold_user_changelist")

    def delete_model(self, request: HttpRequest, user: User) -> None:
        deletion.delete_account(user)


@admin.register(DeletionRequest)
class DeletionRequestAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["user", "graded_classes", "asked_at", "decision"]
    list_display_links = None
    ordering = ["declined", "asked_at"]
    actions = ["decline"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[DeletionRequest]:
        return DeletionRequest.objects.prefetch_related("user__enrolments__cohort")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def graded_classes(self, asked: DeletionRequest) -> str:
        return ", ".join(str(e.cohort) for e in asked.user.enrolments.all() if e.cohort.graded)

    def decision(self, asked: DeletionRequest) -> str:
        if asked.declined:
            return "Declined"
        url = reverse("admin:fivefold_user_delete", args=[asked.user_id])
        return format_html('<a class="text-link" href="{}">Delete the account…</a>', url)

    @admin.action(description="Decline, and keep the accounts", permissions=["change"])
    def decline(self, request: HttpRequest, requests: QuerySet[DeletionRequest]) -> None:
        deletion.decline(requests)
        messages.success(request, "The students will see your decision on their account page.")
