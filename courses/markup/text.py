"""A lesson as plain words, for search and for counting."""

from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from courses.markup import blocks, outline
from courses.markup.parser import shared_parser

_WORDS = ("text", "code_inline", "term", "day")


def plain(markdown: str) -> str:
    return _words(shared_parser().parseInline(markdown))


def word_count(body: str) -> int:
    return len(_words(outline.parse(body)).split())


def passages(body: str) -> list[list[str]]:
    """The anchor, heading and text of each section, without the answers in reveal blocks."""
    found = []
    for step in outline.steps(body):
        found.append([step.anchor, plain(step.title), ""])
        for piece in blocks.with_askings(step.nodes):
            if isinstance(piece, blocks.Asking):
                found[-1][2] += " " + _words(_unfolded(blocks.tokens_of(piece.question)))
            elif piece.type == "heading":
                heading = blocks.item_text(piece)
                found.append([piece.meta["anchor"], plain(heading), ""])
            else:
                found[-1][2] += " " + _words(_unfolded(piece.to_tokens()))
    return [[anchor, heading, words.strip()] for anchor, heading, words in found]


def _unfolded(tokens: Iterable[Token]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        if depth or (token.type == "container_block_open" and token.info.split()[:1] == ["reveal"]):
            depth += token.nesting
        else:
            yield token


def _words(tokens: Iterable[Token]) -> str:
    pieces = []
    for token in tokens:
        if token.type == "container_block_open":
            pieces.append(plain(token.info.strip().partition(" ")[2]))
        pieces.append("".join(map(_inline_words, token.children or ())))
    return " ".join(" ".join(pieces).split())


def _inline_words(token: Token) -> str:
    if token.type.startswith("math"):
        return "…" if set(token.content) & set("\\^_{") else token.content
    return token.content if token.type in _WORDS else " " * token.type.endswith("break")
