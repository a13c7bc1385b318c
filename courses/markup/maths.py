"""LaTeX as MathML, which browsers set without a script.

latex2mathml turns some common LaTeX into wrong or invisible output without an error. Such input is
first spelled in a way that it reads well, or else refused, so that the check can report it.
"""

import re
from xml.etree.ElementTree import tostring
from xml.sax.saxutils import unescape

from latex2mathml.commands import MATRICES
from latex2mathml.converter import convert_to_element

from courses.markup.mathml import for_browsers

# A macro that calls itself can double its argument at every step.
MACRO = re.compile(r"\\(?:def|newcommand|newenvironment|DeclareMathOperator)(?![A-Za-z])")
_ENVIRONMENTS = {name.removeprefix("\\") for name in MATRICES}
_TEXT = r"\\(?:text(?:bf|it|rm|sf|tt)?|mbox)\s*\{"
_SPACE = r"\\[,;: ]"
_OPERATOR = re.compile(
    rf"\\operatorname\*?\s*\{{((?:[A-Za-z\s-]|{_SPACE})+)\}}"
    rf"|\\mathop\s*\{{\\mathrm\s*\{{((?:[A-Za-z\s-]|{_SPACE})+)\}}\}}"
)
_SPELLINGS = {
    r"(\\(?:begin|end))\{aligned\}": r"\1{split}",
    r"(\\(?:begin|end))\{gather(?:ed|\*)?\}": r"\1{matrix}",
    r"(\\(?:begin|end))\{dcases\}": r"\1{cases}",
    r"\\(?:begin|end)\{equation\*?\}": " ",
    r"\\arg\s*(?:\\[,;!]\s*)?\\(min|max)(?![A-Za-z])": r"\\arg\1",
    r"\\arg(?![A-Za-z])": r"\\operatorname{arg}",
    r"\\math(?:bbm|ds)(?![A-Za-z])": r"\\mathbb",
    r"\\perp(?:\s*\\!)+\s*\\perp(?![A-Za-z])": r"\\text{ ⊥⊥ }",
    r"\\label\s*\{[^{}]*\}|\\(?:nonumber|notag)(?![A-Za-z])": "",
    r"(?<=\d)%": r"\\%",  # Nobody means a comment by 95%.
}


class MathsError(ValueError):
    pass


def to_mathml(latex: str, *, inline: bool) -> str:
    if macro := MACRO.search(latex):
        raise MathsError(f"it uses {macro[0]}; write the formula out in full")
    latex = _respelled(latex)
    _refuse_what_is_misread(latex)
    try:
        tree = convert_to_element(latex, display="inline" if inline else "block")
    except Exception as error:  # latex2mathml's errors share no base class.
        raise MathsError(type(error).__name__) from None
    if any(len(fraction) != 2 for fraction in tree.iter("mfrac")):
        raise MathsError("a fraction needs two parts, each in braces")
    mathml = for_browsers(
        unescape(tostring(tree, encoding="unicode"))
    )  # It holds its own entities.
    if unknown := re.search(r"\\[A-Za-z]+|(?<=<mi>)&(?=</mi>)", mathml):
        raise MathsError(f"{unknown[0]} is not understood there")
    return mathml


def _respelled(latex: str) -> str:
    for pattern, spelling in _SPELLINGS.items():
        latex = re.sub(pattern, spelling, latex)
    latex = re.sub(rf"({_TEXT})([^{{}}]*)\}}", _text_around_maths, latex)
    if "\\\\" in latex and not re.search(r"\\(?:begin|substack)", latex):
        latex = rf"\begin{{matrix}}{latex}\end{{matrix}}"  # Browsers break no line of a formula.
    return _OPERATOR.sub(_operator, latex)


def _text_around_maths(text: re.Match[str]) -> str:
    pieces = re.split(r"(?<!\\)\$(.+?)(?<!\\)\$", text[2])
    if len(pieces) == 1:
        return text[0]
    return "".join(f"{{{p}}}" if n % 2 else f"{text[1]}{p}}}" for n, p in enumerate(pieces) if p)


def _operator(match: re.Match[str]) -> str:
    """latex2mathml reads only letters there, and sets anything else as a product in italics."""
    words = re.split(_SPACE, match[1] or match[2])
    name = "".join("".join(words).split())
    if name in ("argmin", "argmax"):
        return f"\\{name} "
    if len(words) == 1 and name.isalpha():
        return match[0] if match[1] else rf"\operatorname{{{name}}}"
    return rf"\text{{{' '.join(words)} }}"


def _refuse_what_is_misread(latex: str) -> None:
    if len(re.findall(r"(?<!\\)\{", latex)) != len(re.findall(r"(?<!\\)\}", latex)):
        raise MathsError("its braces do not pair up")
    for name in re.findall(r"\\begin\s*\{([^{}]*)\}", latex):
        if name not in _ENVIRONMENTS:
            raise MathsError(f"the environment {name} is not understood; try aligned or cases")
    if re.search(rf"{_TEXT}[^{{}}]*\{{", latex):
        raise MathsError(r"\text cannot hold braces; close it before them")
    if re.search(r"(?<!\\)%", latex) and "\n" not in latex.strip():
        raise MathsError(r"% hides the rest of it; write \% for the sign")
