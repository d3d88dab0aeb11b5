"""Converts typed values to plain JSON: strings, numbers as written, booleans, lists and objects."""

import logging
import re
import sys
from collections.abc import Mapping
from datetime import datetime, time, timedelta, timezone
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from onmt_graph.errors import InputError, listed
from onmt_graph.graph import Number, plain_text
from onmt_graph.readers.rdf.names import coordinates, without_midnight

logger = logging.getLogger(__name__)

_TYPE_TAG = re.compile(r"\$[a-z]\w+")  # MongoDB's, as in {"$numberInt": "7"}
_MOST_PLACES = 4  # more decimal places than this are taken for padding; money has fewer


class LeftOut(dict[str, None]):
    """The keys of a file whose values give no facts."""

    def add(self, *keys: str) -> None:
        self.update(dict.fromkeys(keys))

    def report(self, source: object) -> None:
        if self:
            logger.warning("%s: left out %s", source, listed([f'"{key}"' for key in self], most=8))


def plain(value: Any, left_out: LeftOut, key: str = "") -> Any:
    """Convert to plain JSON. Binary data and map shapes become None, and `left_out` notes them."""
    if isinstance(value, Number | bool) or value is None:
        return value
    if isinstance(value, Mapping):
        return _plain_object({cell_text(k): x for k, x in value.items()}, left_out, key)
    if isinstance(value, list | tuple | np.ndarray):
        return [plain(item, left_out, key) for item in value]
    if isinstance(value, bytes) and not _is_text(value):
        return left_out.add(key)
    text = cell_text(value)
    return (Number(text) if text else None) if isinstance(value, Real | Decimal) else text


def _plain_object(value: dict[str, Any], left_out: LeftOut, key: str) -> Any:
    if len(value) == 1 and _TYPE_TAG.fullmatch(tag := next(iter(value))):
        if tag == "$binary":
            return left_out.add(key)
        return _untagged(tag, plain(value[tag], left_out, key))
    if "type" in value and isinstance(place := value.get("coordinates"), list):  # GeoJSON
        if any(isinstance(part, list) for part in place):
            return left_out.add(key)
        if value["type"] == "Point" and len(value) == len(place) == 2:
            return coordinates(cell_text(place[1]), cell_text(place[0]))
    return {
        name[1:] if _TYPE_TAG.fullmatch(name) else name: plain(item, left_out, name)
        for name, item in value.items()
    }


def _untagged(tag: str, value: Any) -> Any:
    if tag == "$date" and isinstance(value, Number):
        try:
            epoch = datetime(1970, 1, 1, tzinfo=timezone.utc)
            return cell_text(epoch + timedelta(milliseconds=float(value)))
        except (OverflowError, ValueError):
            raise InputError(f"the $date {value} is not in the years 1 to 9999") from None
    if tag == "$date" and isinstance(value, str):
        return without_midnight(value)
    if tag.startswith("$number") and isinstance(value, str):
        return None if value == "NaN" else Number(value)
    return value


def _is_text(data: bytes) -> bool:
    return not re.search("[\0-\x08\ufffd]", data.decode(errors="replace"))


def cell_text(value: object) -> str:
    """A value as a spreadsheet shows it.

    1999.0 gives `1999`, since pandas turns a column of integers with a gap into floats.
    """
    if isinstance(value, str):
        return plain_text(value, "a value").strip()
    if value is None or ("pandas" in sys.modules and sys.modules["pandas"].isna(value) is True):
        return ""
    if isinstance(value, float | np.floating):
        return "" if np.isnan(value) else np.format_float_positional(value, trim="-")
    if isinstance(value, Decimal):
        is_padded = len((text := f"{value:f}").partition(".")[2]) > _MOST_PLACES
        return text.rstrip("0").rstrip(".") if is_padded else text
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return cell_text(value.decode(errors="replace") if isinstance(value, bytes) else str(value))
