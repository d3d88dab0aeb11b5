"""Texts for a table of any size, on the workers of a Ray cluster.

usage: python with_ray.py ROWS.csv MODEL OUT_FOLDER WORKERS

Without a cluster, Ray starts one on this machine. On a cluster, every machine needs onmt_graph and
must see the three paths. Each row must be one thing, since Ray may part any two rows.
The output is Parquet, whose rows may come in another order.
"""

import os
import sys
from typing import Any

import pyarrow.csv
import ray

from onmt_graph.api import Verbaliser


class AddTexts:
    """Each worker makes one, and so loads the model once."""

    def __init__(self, model: str) -> None:
        self.verbaliser = Verbaliser(model)

    def __call__(self, rows: Any) -> Any:
        results = self.verbaliser.generate(rows.to_dict("records"))
        return rows.assign(generated_text=[best.text for best, *_ in results])


if __name__ == "__main__":
    table, model, folder = map(os.path.abspath, sys.argv[1:4])
    parsing = pyarrow.csv.ParseOptions(newlines_in_values=True)
    names = pyarrow.csv.open_csv(table, parse_options=parsing).schema.names
    # As text, or 007 would become 7, and 1.10 would become 1.1.
    as_text = pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, "string"))
    rows = ray.data.read_csv(table, parse_options=parsing, convert_options=as_text)
    rows.repartition(target_num_rows_per_block=500).map_batches(
        AddTexts,
        fn_constructor_args=[model],
        batch_format="pandas",
        batch_size=500,
        compute=ray.data.ActorPoolStrategy(size=int(sys.argv[4])),
        num_cpus=0.5,  # so that reading and writing find room on a small machine too
    ).write_parquet(folder)
