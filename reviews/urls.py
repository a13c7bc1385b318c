from django.urls import path

from reviews import views
from reviews.api import collection, sitting

pages = [
    path("reviews/", views.sitting, name="reviews"),
    path("reviews/finish/", views.finish_day, name="finish-day"),
    path("reviews/practice/", views.topics, name="practice-topics"),
    path("reviews/practice/sitting/", views.practice, name="practice"),
    path("reviews/cards/", views.cards, name="cards"),
    path("reviews/cards/new/", views.own_card, name="new-card"),
    path("reviews/cards/<int:pk>/", views.own_card, name="own-card"),
    path("reviews/cards/<int:pk>/delete/", views.delete_card, name="delete-card"),
    path("reviews/cards/<int:pk>/suspension/", views.suspension, name="card-suspension"),
    path("reviews/options/", views.options, name="review-options"),
]
api_routes = [
    path("reviews/due/", sitting.DueCards.as_view()),
    path("reviews/practice/", sitting.Practice.as_view()),
    path("reviews/<int:pk>/answer/", sitting.Answer.as_view()),
    path("reviews/<int:pk>/undo/", sitting.Undo.as_view()),
    path("reviews/<int:pk>/suspension/", sitting.Suspension.as_view()),
    path("reviews/<int:pk>/report/", sitting.CardReports.as_view()),
    path("reviews/cards/", collection.Cards.as_view()),
    path("reviews/cards/preview/", collection.SidePreview.as_view()),
    path("reviews/cards/<int:pk>/", collection.OwnCard.as_view()),
    path("reviews/settings/", collection.Settings.as_view()),
    path("reviews/browser-zone/", collection.BrowserZone.as_view()),
    path("reviews/anki/", collection.AnkiExport.as_view(), name="api-anki"),
]
