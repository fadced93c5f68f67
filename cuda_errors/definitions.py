"""What Dagster loads."""

from cuda_errors.defs.assembly import definitions_for
from cuda_errors.home import Home

defs = definitions_for(Home.locate())
