from datetime import UTC, datetime, timedelta

from django.utils import timezone

from courses.models import Card
from reviews import actions
from reviews.models import CardState
from tests.steps import get, post

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


NUMERIC = {
    "kind": "numeric",
    "decimals": 2,
    "variants": [
        {"front": f"What is {n}/7?", "back": f"Divide {n} by seven.", "answer": n / 7}
        for n in (1, 2, 3)
    ],
}


def day(number):
    return NOON + timedelta(days=number)


def give(client, lesson, count=1, source=None):
    """New cards of a lesson, introduced now."""
    first, cards = Card.objects.count(), []
    for n in range(first, first + count):
        card = Card.objects.create(lesson=lesson, key=f"card-{n}")
        republish(card, source or {"front": f"Front {n}", "back": f"Back {n}"})
        cards.append(card)
    actions.introduce(client.user.pk, [card.pk for card in cards], timezone.now())
    return cards


def republish(card, source):
    card.published = card.versions.create(source=source) if source else None
    card.save()


def answer(client, card, recalled=True, **more):
    return post(client, f"reviews/{card.pk}/answer/", {"recalled": recalled, **more})


def due_ids(client):
    return [row["id"] for row in get(client, "reviews/due/")["results"]]


def place(client, card):
    """The rung, and the number of the day on which the card is due."""
    state = CardState.objects.get(user=client.user, card=card)
    return state.rung, (state.due_on - NOON.date()).days


def choose(client, **settings):
    return client.patch("/api/v1/reviews/settings/", settings, content_type="application/json")
