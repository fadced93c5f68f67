-- Which errors do people report most?
-- $limit = 20
-- Messages outside the catalogue are many errors, not one, so they come last.
SELECT error_type, threads, share, known_threads, share_resolved,
    share_resolved_low AS low, share_resolved_high AS high, last_seen::DATE AS last_seen
FROM error_summary WHERE site = $site ORDER BY error_type = 'other.unclassified', rank LIMIT $limit
