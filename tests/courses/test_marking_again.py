from courses.assessments import marking
from courses.questions import kind_of
from courses.spec import QuestionSpec


def test_a_choice_that_became_numeric_loses_its_options_and_is_not_regraded():
    options = [{"text": "1", "right": True, "why": "Yes."}, {"text": "2", "why": "No."}]
    choice = QuestionSpec(key="q", prompt="How many?", options=options)
    numeric = QuestionSpec(**choice.model_dump() | {"kind": "numeric", "answer": 2, "decimals": 0})
    marks = [kind_of(choice).mark(["0"])]
    assert kind_of(numeric).options == ()
    assert marking.mark_again(marks, [choice], [numeric]) == marks
