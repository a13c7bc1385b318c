from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from courses.markup.html import render
from courses.requests import user_id, validated
from courses.study.glossary import GlossaryEntry, entries_for
from courses.study.search import MOST_QUERY_CHARACTERS, search


class TermQuerySerializer(serializers.Serializer[Any]):
    key = serializers.CharField(required=False, help_text="Only the term with this key.")


class TermSerializer(serializers.Serializer[GlossaryEntry]):
    key = serializers.CharField()
    name = serializers.CharField()
    html = serializers.SerializerMethodField()
    day = serializers.IntegerField(source="lesson.published.day")
    lesson_url = serializers.CharField(source="lesson.get_absolute_url")

    def get_html(self, entry: GlossaryEntry) -> str:
        return render(entry.definition)


class SearchQuerySerializer(serializers.Serializer[Any]):
    q = serializers.CharField(max_length=MOST_QUERY_CHARACTERS)


class HitSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text="lesson or term")
    title = serializers.CharField()
    day = serializers.IntegerField()
    lesson = serializers.CharField()
    url = serializers.CharField()
    excerpt = serializers.CharField()


class Glossary(APIView):
    @extend_schema(parameters=[TermQuerySerializer], responses=TermSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The terms of the student's courses, in alphabetical order."""
        key = validated(TermQuerySerializer, request.query_params).get("key")
        entries = [entry for entry in entries_for(user_id(request)) if key in (None, entry.key)]
        return Response([TermSerializer(entry).data for entry in entries])


class LessonSearch(APIView):
    @extend_schema(parameters=[SearchQuerySerializer], responses=HitSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The sections and terms that hold every word of the query, best first."""
        query = validated(SearchQuerySerializer, request.query_params)["q"]
        return Response(HitSerializer(search(user_id(request), query), many=True).data)
