-- Which errors do people report on a GPU, such as RTX 4090?
-- $gpu
-- $limit = 20
SELECT error_type, threads, stating_threads, lift, lift_low AS low, lift_high AS high, is_over_represented
FROM error_by_gpu WHERE site = $site AND replace(lower(gpu), ' ', '') = replace(lower($gpu), ' ', '')
ORDER BY threads DESC, error_type LIMIT $limit
