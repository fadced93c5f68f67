"""What a home keeps on disk: the raw store, the Parquet lake and the warehouse."""
