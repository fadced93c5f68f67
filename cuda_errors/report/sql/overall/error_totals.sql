SELECT count(*) AS threads, count(is_resolved) AS known_threads, count(*) FILTER (is_resolved) AS resolved,
    ratio(resolved, known_threads) AS share_resolved,
    wilson_low(resolved, known_threads) AS share_resolved_low,
    wilson_high(resolved, known_threads) AS share_resolved_high
FROM thread_facts WHERE getvariable('site') IN (site, 'all') AND error_type IS NOT NULL
