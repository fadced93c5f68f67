-- Grain: an error type on a site in a month in which that site has threads
-- Caveats: The denominator is all of the site's threads of the month, with or without an error. These are reports, not
-- failure rates. Pooled shares also move when the mix of sites does.
WITH site_months AS (
    SELECT site, month, count(*) AS n,
        min(min(created_at)) OVER (PARTITION BY site)::DATE > month
            OR least(max(max(observed_at)) OVER (PARTITION BY site), getvariable('study_end')::TIMESTAMP)
                < month + INTERVAL 1 MONTH AS is_partial
    FROM thread_facts WHERE has_come(created_at, observed_at) GROUP BY site, month
), months AS (
    SELECT site, month, sum(n)::BIGINT AS all_threads, bool_or(is_partial) AS is_partial_month
    FROM pooled(site_months) GROUP BY ALL
), counts AS (
    SELECT site, error_type, month, count(*) AS n FROM pooled(thread_facts) WHERE error_type IS NOT NULL GROUP BY ALL
)
SELECT site, error_type, month, coalesce(n, 0) AS threads, all_threads, threads / all_threads AS share,
    wilson_low(threads, all_threads) AS share_low, wilson_high(threads, all_threads) AS share_high, is_partial_month
FROM months
JOIN (SELECT DISTINCT site, error_type FROM counts) USING (site)
LEFT JOIN counts USING (site, error_type, month)
