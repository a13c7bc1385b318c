"""Mend latex2mathml's output for MathML Core, the part of MathML that every browser sets."""

import re
import unicodedata
from contextlib import suppress
from html import unescape

from latex2mathml.commands import FUNCTIONS
from latex2mathml.symbols_parser import convert_symbol

_FUNCTION = re.compile(
    rf"<mi>({'|'.join(name[1:] for name in FUNCTIONS)})</mi>(?=(<mo[^>]*>&#x00028;)?)"
)
_STYLED = re.compile(r'<(mi|mn|mtext) mathvariant="(?!normal)([a-z-]+)">([^<]*)')
_NEGATED = re.compile(r'<mpadded width="0"><mtext>&#x029F8;</mtext></mpadded><mo>(&#x\w+;)</mo>')
_REPLACEMENTS = {
    # Browsers draw its \hat as a full-size caret, and squeeze its stretchy \bar to a dot.
    "<mo>&#x0005E;</mo></mover>": "<mo>&#x002C6;</mo></mover>",
    '<mo stretchy="true">&#x000AF;': '<mo stretchy="false">&#x000AF;',
    "<mi>&#x0007E;</mi>": "<mo>&#x0223C;</mo>",
    "<menclose notation=": "<menclose class=",  # Drawn by the style sheet.
}


def for_browsers(mathml: str) -> str:
    mathml = re.sub(r"(<mtext[^>]*>)(.*?)(?=</mtext>)", _as_text, mathml)
    for written, wanted in _REPLACEMENTS.items():
        mathml = mathml.replace(written, wanted)
    mathml = re.sub(r"(<mo [^>]*minsize[^>]*>)(\\[^<]+)", _sized_bracket, mathml)
    mathml = re.sub(r"<mi>(&#x\w+;)</mi>", _sign, mathml)
    mathml = _NEGATED.sub(lambda m: f"<mo>{_struck_through(m[1])}</mo>", mathml)
    mathml = _FUNCTION.sub(_function, mathml)
    mathml = _STYLED.sub(_styled, mathml)
    return re.sub(r"\\([_%$#])", r"\1", mathml)  # It leaves these escaped inside \text.


def _as_text(match: re.Match[str]) -> str:
    return match[1] + match[2].replace("<", "&lt;").replace(r"\&", "&amp;")


def _sized_bracket(match: re.Match[str]) -> str:
    code = convert_symbol(match[2])
    return f"{match[1]}&#x{code};" if code else match[0]


def _sign(match: re.Match[str]) -> str:
    """It takes many signs, such as plus-or-minus, for letters, which get no space around them."""
    character = unescape(match[1])
    is_sign = unicodedata.category(character) == "Sm" and character not in "∅∞"
    return f"<mo>{match[1]}</mo>" if is_sign else match[0]


def _struck_through(sign: str) -> str:
    return unicodedata.normalize("NFC", f"{unescape(sign)}\N{COMBINING LONG SOLIDUS OVERLAY}")


def _function(match: re.Match[str]) -> str:
    """Or n log n would read nlogn."""
    return f'<mo lspace="0.167em" rspace="{0 if match[2] else 0.167}em">{match[1]}</mo>'


def _styled(match: re.Match[str]) -> str:
    """Chromium ignores `mathvariant`, so a bold vector would look like a number."""
    tag, style, text = match.groups()
    letters = re.sub(r"&#x\w+;|&\w+;|\\?\w+", lambda found: _in_style(found[0], style), text)
    return f"<{tag}>{letters}"


def _in_style(text: str, style: str) -> str:
    if text.startswith("\\"):
        return text  # An unknown command, which must still be found.
    if text.startswith("&"):
        return _letter(unescape(text), style) or text
    return "".join(_letter(character, style) or character for character in text)


def _letter(character: str, style: str) -> str | None:
    name = re.sub(r"LATIN |GREEK |LETTER |LUNATE ", "", unicodedata.name(character, ""))
    style = style.upper().replace("BOLD-", "BOLD ").replace("-ITALIC", " ITALIC")
    # Digits have no italics, and the letters that Unicode had first are named more briefly.
    upright = style.removesuffix(" ITALIC")
    for prefix in (f"MATHEMATICAL {style}", f"MATHEMATICAL {upright}", style):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix} {name}")
    return None
