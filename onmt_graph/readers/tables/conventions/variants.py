"""A shop's export, which has a row for each variant of a product.

A pair of columns, such as `Option1 Name` and `Option1 Value`, holds a predicate and its value.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

_NAME = re.compile(r"((?:option|attribute|property)[0-9]+)name")
_PLACEHOLDER = "Default Title"  # Shopify's only option for a product that has none


def option_columns(keys: Mapping[int, str]) -> list[tuple[int, int]]:
    """The columns of each option's name and value."""
    values = {key.removesuffix("s"): n for n, key in keys.items()}
    names = {n: f"{found[1]}value" for n, key in keys.items() if (found := _NAME.fullmatch(key))}
    return [(n, values[key]) for n, key in names.items() if key in values]


def product_cells(
    product: str,
    rows: Sequence[list[str]],
    header: Sequence[str],
    options: Sequence[tuple[int, int]],
    attributes: Sequence[int],
) -> Iterator[tuple[str, str, str]]:
    """Yield (subject, header, cell), where the subject is the product or one of its variants.

    A variant is named by its options, as in `Red` or `Red / Large`. A column that the later rows
    also fill describes the variants, except for images, which belong to the product.
    """
    names = {n: next(filter(None, (row[name] for row in rows)), header[n]) for name, n in options}
    chosen = [{n: row[n] for n in names if row[n] not in ("", _PLACEHOLDER)} for row in rows]
    later = [row for row, values in zip(rows[1:], chosen[1:], strict=True) if values]
    varying = {n for n in attributes if any(row[n] for row in later)}
    varying -= {n for n in varying if re.match(r"(?i)(?:product )?image", header[n])}
    for row, values in zip(rows, chosen, strict=True):
        variant = " / ".join(values.values()) if later and values else product
        yield from ((product, header[n], row[n]) for n in attributes if n not in varying)
        if variant != product and len(values) > 1:
            yield product, "variant", variant
        owner = variant if len(values) > 1 else product
        yield from ((owner, names[n], value) for n, value in values.items())
        yield from ((variant, header[n], row[n]) for n in attributes if n in varying)
