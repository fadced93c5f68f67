-- How has an error's share of threads changed, month by month?
-- $error_type
SELECT month, threads, all_threads, share, share_low AS low, share_high AS high, is_partial_month
FROM error_trend_monthly WHERE site = $site AND error_type = $error_type ORDER BY month
