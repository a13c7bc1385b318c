"""Common LaTeX reads as its author meant, or the check says why it does not."""

import re
from html import unescape

import pytest

from courses.markup.html import render
from courses.markup.maths import MathsError, to_mathml


def read(latex):
    html = render(f"$${latex}$$")
    assert "<math" in html
    return "".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\arg\min_x f", "argminxf"),
        (r"\arg \max\limits_{k} p", "argmaxkp"),
        (r"\underset{x}{\arg\,\min}", "argminx"),
        (r"\operatorname*{arg\,max}_k", "argmaxk"),
        (r"\operatorname*{log\,loss}", "logloss"),
        (r"\arg z", "argz"),
        (r"\boldsymbol{\beta} \mathbf{Xw} \mathbf 1", "𝜷𝐗𝐰𝟏"),
        (r"\mathbb R \mathbb{1} \mathbbm{1} \mathscr{L} {\cal N}", "ℝ𝟙𝟙ℒ𝒩"),
        (r"\bigl\{ \big\| x \Big\rvert", "{‖x|"),
        (r"\text{if $x \le 0$, R\&D}", "ifx≤0,R&D"),
        (r"\textbf{a<b}", "𝐚<𝐛"),
        (r"95% \times n", "95%×n"),
        ("a % A comment.\n+ b", "a+b"),
        (r"a \not= b \label{eq:a} \nonumber", "a≠b"),
        (r"X \perp\!\!\!\perp Y", "X⊥⊥Y"),
    ],
)
def test_a_formula_shows_what_was_meant(latex, shown):
    assert read(latex) == shown


@pytest.mark.parametrize(
    "latex",
    [r"a \\ b", r"\begin{gathered} a \\ b \end{gathered}", r"\begin{equation}a\\b\end{equation}"],
)
def test_two_lines_stay_two(latex):
    assert to_mathml(latex, inline=False).count("<mtr>") == 2


@pytest.mark.parametrize("latex", [r"n \log n", r"a \implies b", r"\mathop{\mathrm{tr}} A"])
def test_an_operator_is_set_apart_from_letters(latex):
    assert to_mathml(latex, inline=True).count("<mo") == 1


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{a + b}", "two parts"),
        (r"\begin{tabular} a \end{tabular}", "environment tabular"),
        (r"\text{a {b} c}", "braces"),
        (r"p % of n", "hides the rest"),
        (r"\mathbf{\sgn}", "sgn is not understood"),
    ],
)
def test_what_would_be_misread_is_reported(latex, cause):
    with pytest.raises(MathsError, match=cause):
        to_mathml(latex, inline=True)
