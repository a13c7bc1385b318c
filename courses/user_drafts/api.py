from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from courses.requests import user_id, validated
from courses.user_drafts import actions, queries

SUBJECT = r"\A[A-Za-z0-9_:-]{1,200}\Z"


class DraftSerializer(serializers.Serializer[Any]):
    subject = serializers.CharField(read_only=True)
    text = serializers.CharField(
        allow_blank=True,
        allow_null=True,
        trim_whitespace=False,
        max_length=actions.MOST_CHARACTERS,
        help_text="Null where there is no draft. Send null to discard one.",
    )
    base = serializers.CharField(
        allow_blank=True,
        required=False,
        max_length=64,
        help_text="Your own fingerprint of the saved text that it was edited from.",
    )
    revision = serializers.IntegerField(
        min_value=0, help_text="0 before the first save. Send the one that you edited."
    )
    saved_at = serializers.DateTimeField(read_only=True, allow_null=True)


class WhoseDraftsSerializer(serializers.Serializer[Any]):
    user = serializers.IntegerField(
        required=False, help_text="If given, the request is refused under another user's login."
    )


class DraftFilterSerializer(WhoseDraftsSerializer):
    prefix = serializers.RegexField(SUBJECT, default="", allow_blank=True)


class SubjectSerializer(serializers.Serializer[Any]):
    subject = serializers.RegexField(SUBJECT, trim_whitespace=False)


def put_draft(request: Request, subject: str, form: type[serializers.Serializer[Any]]) -> Response:
    given = validated(form, request.data)
    try:
        draft = actions.save_draft(_owner(request), subject, **given, now=timezone.now())
    except actions.StaleDraftError as stale:
        return Response(form(stale.current).data, status.HTTP_409_CONFLICT)
    return Response(form(draft).data)


def _owner(request: Request) -> int:
    """A page may still be open when someone else signs in with the same browser."""
    meant = validated(WhoseDraftsSerializer, request.query_params).get("user")
    if meant not in (None, user_id(request)):
        raise exceptions.PermissionDenied("Someone else is signed in.")
    return user_id(request)


class Drafts(APIView):
    @extend_schema(parameters=[DraftFilterSerializer], responses=DraftSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your drafts whose subject starts with `prefix`."""
        prefix = validated(DraftFilterSerializer, request.query_params)["prefix"]
        return Response(DraftSerializer(queries.drafts_of(_owner(request), prefix), many=True).data)


@extend_schema(parameters=[WhoseDraftsSerializer])
class DraftDetail(APIView):
    serializer_class = DraftSerializer

    def get(self, request: Request, subject: str) -> Response:
        """Your draft of one subject."""
        validated(SubjectSerializer, {"subject": subject})
        return Response(DraftSerializer(queries.draft_of(_owner(request), subject)).data)

    @extend_schema(responses={200: DraftSerializer, 409: DraftSerializer})
    def put(self, request: Request, subject: str) -> Response:
        """Save it. If it has changed since `revision`, nothing is saved and 409 returns it."""
        validated(SubjectSerializer, {"subject": subject})
        return put_draft(request, subject, DraftSerializer)
