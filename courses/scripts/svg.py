"""Shrink matplotlib's SVG to about a quarter, with no visible change."""

import re
from collections import Counter

# Words stay words, where the default draws the outline of every letter.
SETTINGS = """
__import__("matplotlib").rcParams.update({
    "svg.fonttype": "none",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
})
"""
_STYLE = re.compile(r' style="([^"]*)"')


def compact(svg: bytes) -> bytes:
    text = svg.decode(errors="replace")
    text = re.sub(r"\A.*?(?=<svg)|<metadata>.*?</metadata>", "", text, flags=re.DOTALL)
    text = re.sub(r'<g id="[\w.]+_\d+"', "<g", text)
    text = re.sub(r' transform="rotate\(-?0 [^)]*\)"', "", text)
    text = re.sub(r' (?:d|x|y)="[^"]*"', _coordinates, text)
    text = re.sub(r">\s*\n\s*<", "><", text)
    repeated = [style for style, count in Counter(_STYLE.findall(text)).items() if count > 1]
    names = {style: f"s{number}" for number, style in enumerate(repeated)}
    text = _STYLE.sub(lambda m: f' class="{names[m[1]]}"' if m[1] in names else m[0], text)
    rules = "".join(f".{name}{{{style}}}" for style, name in names.items())
    return text.replace("</style>", f"{rules}</style>", 1).encode()


def _coordinates(attribute: re.Match[str]) -> str:
    """They are in points, so a tenth of one is finer than a pixel."""
    text = re.sub(r"\d+\.\d+", lambda m: f"{float(m[0]):.1f}".removesuffix(".0"), attribute[0])
    return re.sub(r"\s*([MLCQ]|z)\s+", r"\1", text)
