from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses import queries
from courses.assessments.marking import UnreadableAnswersError
from courses.models import Lesson
from courses.requests import user_id, validated
from fivefold.study.completion import labs_still_required
from fivefold.study.lessons import assessment
from fivefold.study.lessons.api.lessons import OwnLessons, require_version


class AnswersSerializer(serializers.Serializer[Any]):
    answers = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField(allow_blank=True), max_length=100),
        help_text="By question key: the chosen options' positions from 0, or one number.",
    )
    version = serializers.IntegerField(
        required=False, help_text="If given, answers to another version of the lesson are refused."
    )


class MarkedOptionSerializer(serializers.Serializer[Any]):
    chosen = serializers.BooleanField()
    right = serializers.BooleanField(allow_null=True)
    why = serializers.CharField()


class MarkSerializer(serializers.Serializer[Any]):
    """The whole key is given once the question is right or missed twice, or the day is passed."""

    key = serializers.CharField()
    right = serializers.BooleanField()
    is_incomplete = serializers.BooleanField(
        help_text="Every chosen option is right, but at least one more is right too."
    )
    read_as = serializers.CharField()
    options = MarkedOptionSerializer(many=True)
    answer = serializers.CharField()
    why = serializers.CharField()


class AttemptSerializer(serializers.Serializer[Any]):
    score = serializers.FloatField()
    passed = serializers.BooleanField()
    marks = MarkSerializer(many=True)
    attempts_left = serializers.IntegerField(allow_null=True, help_text="Null without a limit.")
    withheld_until = serializers.DateTimeField(
        allow_null=True, help_text="Until then, marks say only right or wrong."
    )
    regrade_note = serializers.CharField(help_text="Why a score has changed, if one has.")
    labs_still_required = serializers.ListField(child=serializers.CharField())


class Assessment(OwnLessons):
    @extend_schema(responses=AttemptSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The student's last attempt at the questions as they are now."""
        return self._last_attempt(*self.published(pk))

    @extend_schema(request=AnswersSerializer, responses=AttemptSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Take the assessment. Passing completes the day and schedules its cards."""
        (lesson, version_id), sent = self.published(pk), validated(AnswersSerializer, request.data)
        require_version(lesson, sent.get("version"))
        try:
            assessment.take_assessment(user_id(request), lesson, sent["answers"], timezone.now())
        except UnreadableAnswersError as unreadable:
            raise exceptions.ValidationError({"answers": unreadable.messages}) from None
        return self._last_attempt(lesson, version_id)

    def _last_attempt(self, lesson: Lesson, version_id: int) -> Response:
        student, rules = user_id(self.request), self.rules(lesson)
        if not (attempts := assessment.attempts_shown(student, lesson, rules)):
            raise exceptions.NotFound("You have not taken this assessment.")
        fields = {
            "score": attempts[-1].score,
            "passed": attempts[-1].passed,
            "marks": assessment.marked(queries.day_spec(version_id), attempts, rules),
            "attempts_left": assessment.attempts_left(student, lesson, rules),
            "withheld_until": rules.withheld_until,
            "regrade_note": assessment.regrade_note(attempts),
            "labs_still_required": [lab.slug for lab in labs_still_required(student, lesson.pk)],
        }
        return Response(AttemptSerializer(fields).data)
