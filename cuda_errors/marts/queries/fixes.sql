-- What fixed an error, best first?
-- $error_type
SELECT fix_type, worked, failed, suggested, share_worked, share_worked_low AS low, share_worked_high AS high,
    last_worked_at::DATE AS last_worked, coalesce(worked_urls[1], failed_urls[1], other_urls[1]) AS url
FROM fix_effectiveness WHERE site = $site AND error_type = $error_type ORDER BY rank
