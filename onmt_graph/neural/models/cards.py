"""Reads the languages that a pretrained model knows from its model card."""

from pathlib import Path

import langcodes
import py3langid
from huggingface_hub import metadata_load

_ANY = {"multilingual", "multi", "mul"}
_SAME = 1  # the largest distance between two codes for one language, such as `no` and `nb`


def languages_in(card: Path) -> frozenset[str]:
    """Return the card's languages as the detector's ISO 639 codes. The default is English."""
    listed = (metadata_load(card) or {}).get("language") if card.exists() else None
    entries = listed if isinstance(listed, list) else [listed]
    # YAML reads `no`, Norwegian, as false.
    names = ["no" if each is False else str(each).lower() for each in entries if each is not None]
    detectable = frozenset(code for code, _ in py3langid.rank("a"))
    if _ANY.intersection(names):
        return detectable
    known = [code for name in names for code in _codes(name)] or ["en"]
    return frozenset(x for x in detectable if langcodes.closest_supported_match(x, known, _SAME))


def _codes(name: str) -> list[str]:
    """`en`, `eng`, `en-GB`, `eng_Latn` and `english` give `en`. `code` gives none."""
    try:
        language = langcodes.get(name) if langcodes.tag_is_valid(name) else langcodes.find(name)
    except LookupError:
        return []
    return [language.prefer_macrolanguage().language or "und"]
