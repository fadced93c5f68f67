"""Great Expectations suites, derived from the schema. Only `results` is light to import."""
