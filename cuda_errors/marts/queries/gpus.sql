-- On which GPUs is an error over-represented?
-- $error_type
-- $limit = 20
SELECT gpu, threads, stating_threads, lift, lift_low AS low, lift_high AS high, is_over_represented
FROM error_by_gpu WHERE site = $site AND error_type = $error_type
ORDER BY is_over_represented DESC, lift_low DESC, gpu LIMIT $limit
