-- On which versions is an error over-represented?
-- $error_type
-- $limit = 20
SELECT component, version, threads, stating_threads, lift, lift_low AS low, lift_high AS high, is_over_represented
FROM error_by_version WHERE site = $site AND error_type = $error_type
ORDER BY is_over_represented DESC, lift_low DESC, component, version LIMIT $limit
