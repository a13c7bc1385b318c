from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework.generics import GenericAPIView

from courses.requests import user_id
from reviews import queries
from reviews.api.serializers import CardSerializer
from reviews.models import CardState


class ReviewView(GenericAPIView[CardState]):
    serializer_class = CardSerializer
    queryset = CardState.objects.none()

    @property
    def student(self) -> int:
        return user_id(self.request)

    def state(self, card_id: int) -> CardState:
        return get_object_or_404(queries.with_id(queries.cards_for(self.student), card_id))

    def get_serializer_context(self) -> dict[str, Any]:
        if getattr(self, "swagger_fake_view", False):
            return {}
        student = self.student
        return {"learner": queries.learner_of(student), "topics": queries.topics_of(student)}
