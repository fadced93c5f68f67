WITH totals AS (
    SELECT coalesce(sum(threads), 0)::BIGINT AS threads, coalesce(sum(known_threads), 0)::BIGINT AS known_threads,
        coalesce(sum(resolved), 0)::BIGINT AS resolved
    FROM error_summary WHERE site = getvariable('site')
)
SELECT *, ratio(resolved, known_threads) AS share_resolved, wilson_low(resolved, known_threads) AS share_resolved_low,
    wilson_high(resolved, known_threads) AS share_resolved_high
FROM totals
