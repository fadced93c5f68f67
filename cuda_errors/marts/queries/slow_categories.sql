-- In which categories do threads most often wait over a week for a fix?
-- $limit = 20
SELECT category, observed_7d, 1 - share_resolved_7d AS share_waiting_7d,
    1 - share_resolved_7d_high AS low, 1 - share_resolved_7d_low AS high, median_hours_to_first_reply
FROM category_summary WHERE site = $site AND observed_7d > 0 ORDER BY low DESC, category LIMIT $limit
