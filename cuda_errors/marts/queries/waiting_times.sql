-- How long do people wait for a reply, and for a fix?
-- $limit = 20
SELECT error_type, median_hours_to_first_reply, median_days_to_resolution, observed_7d, share_resolved_7d,
    share_resolved_7d_low AS low, share_resolved_7d_high AS high
FROM error_summary WHERE site = $site ORDER BY rank LIMIT $limit
