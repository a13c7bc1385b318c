from courses.authoring import drafts
from courses.models import AssessmentAttempt, Card, Completion, LabVersion
from reviews.models import CardState
from tests.steps import RIGHT, complete, get, graded, post

WRONG = {"largest": ["1"], "eighth": ["0.8"]}


def whys(response):
    largest, eighth = response.json()["marks"]
    return [option["why"] for option in largest["options"]], eighth["answer"], eighth["why"]


def test_a_first_miss_explains_the_choice_and_a_second_gives_the_key(student, shares):
    assert whys(complete(student, shares, WRONG)) == (["", "That is a ratio.", ""], "", "")
    page = student.get(shares.get_absolute_url()).text
    assert "That is a ratio." in page and "That is the whole" not in page and "Halve" not in page
    options, answer, why = whys(complete(student, shares, {"largest": ["2"], "eighth": ["8"]}))
    assert all(options) and (answer, why) == ("0.125", "Halve it three times.")


def test_a_retried_request_is_one_attempt(student, shares):
    first, again = complete(student, shares, WRONG), complete(student, shares, WRONG)
    assert first.json() == again.json() == get(student, f"lessons/{shares.pk}/assessment/")
    assert AssessmentAttempt.objects.count() == 1


def test_unreadable_or_outdated_answers_cost_no_attempt(student, shares):
    assert complete(student, shares, WRONG | {"eighth": ["1,411"]}).status_code == 400
    outdated = {"answers": WRONG, "version": 7}
    assert post(student, f"lessons/{shares.pk}/assessment/", outdated).status_code == 400
    form = {"questions": drafts.snapshot(shares).questions_digest, "q-eighth": "an eighth"}
    page = student.post(shares.get_absolute_url(), form)
    assert page.status_code == 400 and 'value="an eighth"' in page.text
    assert not AssessmentAttempt.objects.exists()


def test_a_day_sets_its_own_pass_mark(student, shares, lesson):
    assert complete(student, shares, WRONG | {"largest": ["0"]}).json()["passed"]
    assert not complete(student, lesson, {"sum": ["1"], "mean": ["9"]}).json()["passed"]
    assert [done.lesson for done in Completion.objects.all()] == [shares]


def test_only_a_missed_question_becomes_a_card(student, shares):
    complete(student, shares, WRONG | {"largest": ["0"]})
    (state,) = CardState.objects.filter(user=student.user, card__origin=Card.Origin.QUESTION)
    assert state.card.lesson == shares
    assert state.card.published.source == {
        "front": "What share of 8 is 1?\n\nTo 3 decimal places.",
        "back": "**0.125**\n\nHalve it three times.",
    }


def test_a_missed_questions_card_waits_until_its_answer_is_shown(student, shares):
    complete(student, shares, WRONG)
    student.get("/")
    assert "Halve" not in student.get("/reviews/cards/").text and not CardState.objects.exists()
    complete(student, shares, {"largest": ["2"], "eighth": ["8"]})
    assert CardState.objects.filter(card__origin=Card.Origin.QUESTION).count() == 2


def test_the_page_names_the_lab_that_the_day_still_needs(student, lesson, lab):
    LabVersion.objects.filter(lab=lab).update(required=True)
    assert complete(student, lesson).json()["labs_still_required"] == ["centre"]
    assert "To complete the day, also pass" in student.get(lesson.get_absolute_url()).text
    graded(student, RIGHT)
    assert "Day completed" in student.get(lesson.get_absolute_url()).text


def test_a_cloze_card_is_published_as_a_front_and_a_back(shares):
    assert shares.cards.get(key="sum").published.source == {
        "front": "Shares add up to **[…]**, so `a == b` may fail.",
        "back": "Shares add up to **one**, so `a == b` may fail.\n\nMind rounding.",
    }


def test_each_variant_of_a_numeric_card_has_its_own_numbers(shares):
    source = shares.cards.get(key="part").published.source
    assert (source["kind"], source["decimals"]) == ("numeric", 2)
    assert len({variant["front"] for variant in source["variants"]}) == len(source["variants"]) > 9
    for variant in source["variants"]:
        assert variant["front"] == f"What share of 20 is {20 * variant['answer']:.0f}?"
        assert variant["back"] == f"{variant['answer']:.2f}"
