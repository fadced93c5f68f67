WITH setups AS (
    SELECT *, 'version' AS kind, component || ' ' || version AS subject FROM error_by_version
    UNION ALL BY NAME
    SELECT *, 'gpu' AS kind, gpu AS subject FROM error_by_gpu
    UNION ALL BY NAME
    SELECT *, 'library' AS kind, component AS subject FROM error_by_library
    -- These are named by the error's own message, or by nearly every question.
    WHERE component NOT IN ('cuda', 'pytorch', 'python', split_part(error_type, '.', 1))
)
SELECT error_type, kind, subject, threads, stating_threads, expected_threads, lift, lift_low, lift_high,
    is_over_represented,
    row_number() OVER (PARTITION BY error_type, kind ORDER BY is_over_represented DESC, lift_low DESC, subject) AS place
FROM setups WHERE site = getvariable('site') AND threads >= 3 AND stating_threads >= 10
QUALIFY place <= 6 ORDER BY place
