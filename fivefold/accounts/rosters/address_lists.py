"""Names and addresses as mail programs list them, and as people type them on one line."""

import re

_PIECE = re.compile(r'"[^"]*"|[^",;]+|.')
_BRACKETED = re.compile(r"([^<>]*)<([^<>]*)>")
_BULLET = re.compile(r"^ *(?:[0-9]{1,4}[.)]?|[-*•]) +")
# A mail's header, in any language if a name follows. In `Ada: ada@example.org` it is the name.
_HEADER = re.compile(
    r"^\s*(?:(?:to|b?cc|from|reply-to) ?:\s*|[\w-]+ ?:\s+(?=[\"']?\w[^\s@]*\s))", re.IGNORECASE
)
_AFTER_A_NAME = {"jr", "sr", "ii", "iii", "iv", "phd", "md"}
LONGEST_LINE = 1_000_000


def entries(line: str) -> list[tuple[str, str]] | None:
    """Each name and address. None if the line is rather the cells of a table."""
    line = _HEADER.sub("", line)
    if "@" not in line or "\t" in line.strip() or len(line) > LONGEST_LINE:
        return None
    texts = _split(_BULLET.sub("", line))
    found = [_entry(text) for text in texts]
    if line.count("<") > 1:
        # Outlook lists a name alone where it knows no address.
        return [entry or ("", text) for entry, text in zip(found, texts, strict=True)]
    return [entry for entry in found if entry] if all(found) else None


def bracketed(text: str) -> tuple[str, str]:
    """The name and address of `Ada <ada@example.org>`. Any other text is an address alone."""
    match = _BRACKETED.fullmatch(_HEADER.sub("", text))
    return (_name(match[1]), match[2]) if match else ("", text)


def in_spoken_order(name: str) -> str:
    last, comma, first = name.partition(",")
    is_reversed = comma and "," not in first and first.strip(" .").lower() not in _AFTER_A_NAME
    return f"{first.strip()} {last.strip()}".strip() if is_reversed else name


def _split(line: str) -> list[str]:
    """A comma before the address belongs to the name, as in Outlook's `Lovelace, Ada <…>`."""
    texts, has_address = [list[str]()], False
    for piece in _PIECE.findall(line.strip()):
        if piece == ";" or (piece == "," and has_address):
            texts.append([])
            has_address = False
        else:
            texts[-1].append(piece)
            has_address = has_address or ("@" in piece and piece[0] != '"')
    return [text for pieces in texts if (text := "".join(pieces).strip(" ,"))]


def _entry(text: str) -> tuple[str, str] | None:
    if match := _BRACKETED.fullmatch(text):
        name, address = match[1].strip(), match[2]
    else:
        words = text.split()
        addresses = [word for word in words if "@" in word]
        if len(addresses) != 1 or addresses[0] not in (words[0], words[-1]):
            return None
        address = addresses[0].strip("()[]<>")
        name = " ".join(word for word in words if "@" not in word)
        # In `ada lovelace@example.org`, the space is more likely a slip.
        is_slip = len(words) == 2 and (name.islower() or name.endswith(".") or name[0] == ".")
        if is_slip or re.search('[,|"]', address) or address[0] == "@" or address[-1] == "@":
            return None
    if "|" in name or name.endswith(",") or (name.count(",") > 1 and name[0] != '"'):
        return None
    return _name(name), address


def _name(text: str) -> str:
    """Outlook repeats the address in the name, or in place of it."""
    name = " ".join(word for word in text.split() if "@" not in word).strip(" -–:")
    if name[:1] + name[-1:] in ('""', "''", "()"):
        name = name[1:-1]
    return in_spoken_order(name)
