"""The pages for search and the glossary."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from courses.requests import user_id
from courses.study.glossary import entries_for
from courses.study.search import MOST_HITS, MOST_QUERY_CHARACTERS, search


def search_page(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MOST_QUERY_CHARACTERS]
    hits = search(user_id(request), query)
    context = {"query": query, "hits": hits, "is_cut": len(hits) == MOST_HITS}
    return render(request, "reading/search.html", context | {"most": MOST_QUERY_CHARACTERS})


def glossary_page(request: HttpRequest) -> HttpResponse:
    return render(request, "reading/glossary.html", {"entries": entries_for(user_id(request))})
