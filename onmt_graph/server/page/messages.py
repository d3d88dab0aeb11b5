"""Rewords the commands' messages for the page, whose users may not know the command line."""

import regex

FILE, WORDING = "your data", "the wording"  # stand in for file names in messages
_PLACE = regex.compile(rf"(?:{FILE}(?::(\d+))?|{WORDING}(?::\d+)?)(?:: |$)")


def plainly(message: object) -> str:
    """Removes advice about flags, and replaces a file and line by a row number."""
    clauses = regex.split(r"; (?!did you mean)", str(message))
    kept = [clauses[0], *(x for x in clauses[1:] if not regex.search(r"--\w|`|\bor$", x))]
    text = _PLACE.sub(lambda place: f"row {place[1]}: " * bool(place[1]), "; ".join(kept))
    text = regex.sub(r",? (?:as in|or give|with) --\w.*| \(--[^()]*\)", "", text)
    text = text.replace("holds no graphs", "there is no row below the header")
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?")
