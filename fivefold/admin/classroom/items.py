"""A class's list of items: their points, which of them count, and regrades that wait."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from fivefold.admin.classroom.base import Visit, class_page
from fivefold.admin.classroom.forms import PointsForm
from fivefold.gradebook import actions
from fivefold.gradebook.items import decisions_for, listed


@class_page
def items(visit: Visit) -> HttpResponse:
    cohort, wish = visit.cohort, visit.request.POST.get("do")
    form = PointsForm(visit.sent if wish == "points" else None)
    rows, keys = listed(cohort), set(visit.request.POST.getlist("item"))
    if visit.sent:
        visit.must_manage()
        if not (chosen := [item for item in rows if item.key in keys]):
            messages.error(visit.request, "Tick one or more items first.")
            return redirect(visit.request.path)
        if wish != "points" or form.is_valid():
            with visit.previewed():
                by, now = visit.staff, visit.now
                if wish == "points":
                    actions.set_points(cohort, chosen, form.cleaned_data["points"], by, now)
                elif wish in ("count", "drop"):
                    actions.set_counting(cohort, chosen, by, now, counts=wish == "count")
                elif wish in ("accept", "decline"):
                    for item in chosen:
                        actions.settle_regrade(cohort, item.key, by, now, accepts=wish == "accept")
            return visit.done("The items are changed.")
    waiting = decisions_for(cohort)
    return visit.page(
        "items",
        "Items",
        items=rows,
        ticked=keys,
        form=form,
        new=[item for item in rows if item.is_new],
        regraded=[(i, waiting.regrades[i.key]) for i in rows if i.key in waiting.regrades],
        declined=[item for item in rows if item.key in waiting.declined],
    )
