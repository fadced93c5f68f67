-- What do people try in vain?
-- $limit = 20
SELECT error_type, fix_type, failed, tried, 1 - share_worked AS share_failed,
    1 - share_worked_high AS low, 1 - share_worked_low AS high, failed_urls[1] AS url
FROM fix_effectiveness WHERE site = $site AND failed > 0 ORDER BY low DESC, error_type, fix_type LIMIT $limit
