-- Which errors most often stay unresolved?
-- $limit = 20
SELECT error_type, known_threads, known_threads - resolved AS unresolved, 1 - share_resolved AS share_unresolved,
    1 - share_resolved_high AS low, 1 - share_resolved_low AS high
FROM error_summary WHERE site = $site AND known_threads > 0 ORDER BY low DESC, error_type LIMIT $limit
