import pytest

from grading import entries
from reviews import faces
from tests.samples.lab_kinds import TYPED


@pytest.mark.parametrize(
    ("front", "answer"),
    [
        ("Of 200 rows, 98 are late. What percentage is late?", 49),
        ("How many are late, in per\ncent? Count each row once.", 49),
        ("Estimate the percentage that is late.", 49),
        ("It was 0.44, and rose by 5 percentage points. What is the share now?", 0.49),
        ("What share is late, if 51 per cent are not?", 0.49),
    ],
)
def test_a_percent_sign_is_read_as_the_card_asks(front, answer):
    card = faces.Face(front, "", answer=answer, decimals=2)
    assert all(faces.mark(card, typed).right for typed in ("49%", "49 \uff05 ", str(answer)))
    assert not faces.mark(card, "0.49%").right


def test_a_percent_sign_is_read_as_the_part_of_a_lab_asks():
    mean, extent = TYPED.parts
    parts = (mean.model_copy(update={"title": "Percentage without a car"}), extent)
    typed = {"mean": "41,9%", "extent": "50%"}
    numbers, _ = entries.read_answers(TYPED.model_copy(update={"parts": parts}), typed)
    assert numbers == {"mean": 41.9, "extent": 0.5}
