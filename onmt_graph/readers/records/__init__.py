"""Records as the rows of a table: from JSON, Parquet, dicts and DataFrames."""

from onmt_graph.readers.records import json_files, parquet
from onmt_graph.readers.tables import TableFormat

PARQUET = TableFormat("parquet", parquet.read_parquet, parquet.is_parquet, (".parquet",))
JSON = TableFormat("records", json_files.read_records, json_files.is_records)
