"""Tell a browser which of the accounts that it holds unsent text for are gone."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from courses.requests import validated
from fivefold.accounts.models import User


class HeldAccountsSerializer(serializers.Serializer[Any]):
    account = serializers.ListField(
        child=serializers.RegexField(r"\A[0-9]{1,18}(-[0-9]{1,18})?\Z"),
        max_length=50,
        help_text="A user's id, alone or with a hyphen and the Unix time at which they joined.",
    )


class DeletedAccountsSerializer(serializers.Serializer[Any]):
    deleted = serializers.ListField(child=serializers.CharField())


def deleted_among(accounts: list[str]) -> list[str]:
    users = User.objects.filter(pk__in=[account.partition("-")[0] for account in accounts])
    living = {
        name
        for pk, joined_at in users.values_list("pk", "joined_at")
        for name in (str(pk), f"{pk}-{int(joined_at.timestamp())}")
    }
    return [account for account in accounts if account not in living]


class DeletedAccounts(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(parameters=[HeldAccountsSerializer], responses=DeletedAccountsSerializer)
    def get(self, request: Request) -> Response:
        """Those of the given accounts that do not exist. It needs no login."""
        accounts = validated(HeldAccountsSerializer, request.query_params)["account"]
        return Response({"deleted": deleted_among(accounts)})
