"""What a sitting asks for, and what it sends back."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.exceptions import ValidationError
from rest_framework.generics import ListAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from courses.models import CardVersion
from courses.requests import validated
from reviews import actions, faces, queries
from reviews.api import serializers
from reviews.api.base import ReviewView
from reviews.models import CardState


class OneSitting(PageNumberPagination):
    page_size = queries.SITTING_CARDS


class DueCards(ReviewView, ListAPIView[CardState]):
    """The cards that are due on the student's study day, shortest rung first.

    A page is one sitting.
    """

    pagination_class = OneSitting

    def get_queryset(self) -> QuerySet[CardState]:
        return queries.due_cards(self.student, queries.today_for(self.student, timezone.now()))


@extend_schema_view(get=extend_schema(parameters=[serializers.CardChoiceSerializer]))
class Practice(ReviewView, ListAPIView[CardState]):
    """A sitting's worth of the chosen cards, drawn at random whether they are due or not."""

    pagination_class = OneSitting

    def get_queryset(self) -> QuerySet[CardState]:
        choice = validated(serializers.CardChoiceSerializer, self.request.query_params)
        cards = queries.chosen_cards(self.student, **choice)
        return cards.filter(suspended=choice["suspended"]).order_by("?")


def _as_shown(state: CardState, sent: dict[str, Any]) -> tuple[CardVersion, faces.Face]:
    """The card may have been reworded while it was on the screen."""
    version = state.card.published
    assert version
    if sent.get("version", version.pk) != version.pk and not state.card.owner_id:
        version = state.card.versions.filter(pk=sent["version"]).first()
        if version is None:
            raise ValidationError({"version": ["The card has no such version."]})
    return version, faces.face(version.source, sent.get("variant", state.showing))


def _answered(view: ReviewView, state: CardState, **outcome: object) -> Response:
    context = view.get_serializer_context() | outcome
    return Response(serializers.AnsweredCardSerializer(state, context=context).data)


class Answer(ReviewView):
    @extend_schema(
        request=serializers.CardAnswerSerializer, responses=serializers.AnsweredCardSerializer
    )
    def post(self, request: Request, pk: int) -> Response:
        """Answer a card. It moves only if it is due, so a retry is safe.

        An entry that is not a number answers 400 and moves nothing.
        """
        sent = validated(serializers.CardAnswerSerializer, request.data)
        age = timedelta(seconds=sent["age_seconds"])
        try:
            state = self.state(pk)
        except Http404:  # It may have been retired while it was the last card on the screen.
            actions.finish_day(self.student, timezone.now(), age)
            raise
        _, shown = _as_shown(state, sent)
        marked = None if shown.answer is None else actions.mark_typed(state, shown, sent["typed"])
        recalled = marked.right if marked else sent["recalled"]
        if recalled is None:
            raise ValidationError({"recalled": ["Say whether the card was recalled."]})
        moved = not sent["practice"] and actions.answer(
            state, recalled=recalled, now=timezone.now(), key=sent["key"], age=age
        )
        return _answered(self, state, moved=moved, marked=marked)


class Undo(ReviewView):
    @extend_schema(request=serializers.UndoSerializer, responses=serializers.AnsweredCardSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Take back the answer with this key, or without a key today's. A retry is safe."""
        state, sent = self.state(pk), validated(serializers.UndoSerializer, request.data)
        age = timedelta(seconds=sent["age_seconds"])
        moved = actions.undo(state, now=timezone.now(), key=sent["key"], age=age)
        return _answered(self, state, moved=moved)


class Suspension(ReviewView):
    @extend_schema(request=serializers.SuspensionSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Suspend a card, or restore it to the place that it had."""
        state, sent = self.state(pk), validated(serializers.SuspensionSerializer, request.data)
        actions.set_suspended(state, sent["suspended"], timezone.now())
        return Response(self.get_serializer(state).data)


class CardReports(ReviewView):
    @extend_schema(request=serializers.CardReportSerializer, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        """Tell the instructors what is wrong with a card."""
        state, sent = self.state(pk), validated(serializers.CardReportSerializer, request.data)
        version, shown = _as_shown(state, sent)
        actions.report_card(state, version, shown.variant, sent["text"], timezone.now())
        return Response(status=204)
