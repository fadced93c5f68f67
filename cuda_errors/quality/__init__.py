"""Great Expectations suites, derived from the schema. Only `validation` imports the library."""
