-- Which build is this, and what went into it?
SELECT built_at, build_id, raw_records, quarantined_records, superseded_records, published_threads, is_sample
FROM builds ORDER BY built_at DESC
