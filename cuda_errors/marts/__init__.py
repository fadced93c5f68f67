"""The analysis tables. Each is one SQL file here, declared in `schema.marts`."""

from cuda_errors.marts.build import build_mart, build_marts, mart_inputs
from cuda_errors.marts.charts import chart_markdown
from cuda_errors.marts.previews import top_rows

__all__ = ["build_mart", "build_marts", "chart_markdown", "mart_inputs", "top_rows"]
