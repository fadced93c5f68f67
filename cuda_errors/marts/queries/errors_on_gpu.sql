-- Which errors do people report on a GPU, such as RTX 4090?
-- $gpu
-- $limit = 20
SELECT error_type, threads, stating_threads, lift, lift_low AS low, lift_high AS high, is_over_represented
FROM error_by_gpu
WHERE site = $site AND regexp_replace(lower($gpu), 'nvidia|geforce|tesla|quadro|[\s-]', '', 'g') IN (
    replace(lower(gpu), ' ', ''), regexp_replace(lower(gpu), '^[rg]tx| ', '', 'g'))
ORDER BY threads DESC, error_type LIMIT $limit
