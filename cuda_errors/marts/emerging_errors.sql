-- Grain: an error type on a site, with its share of the last 90 days' threads tested against the 365 days before
-- Caveats: Every error tested has a row: filter on `is_emerging`. The windows end at the site's newest thread. Pooled
-- rows compare each site with itself and leave out sites that lack either window, so a new source is not a rise.
WITH dated AS (
    FROM pooled(thread_facts) WHERE has_come(created_at, observed_at)
), aged AS (
    SELECT site, thread_site, error_type, window_end, created_at > window_end - INTERVAL 90 DAY AS is_recent
    FROM dated JOIN (SELECT site, max(created_at) AS window_end FROM dated GROUP BY ALL) USING (site)
    WHERE created_at > window_end - INTERVAL 455 DAY
), sizes AS (
    SELECT site, thread_site, window_end, count(*) FILTER (is_recent) AS recent,
        count(*) FILTER (NOT is_recent) AS baseline
    FROM aged GROUP BY ALL HAVING recent > 0 AND baseline > 0
), totals AS (
    SELECT site, window_end - INTERVAL 90 DAY AS recent_since, window_end AS recent_until,
        sum(recent)::BIGINT AS recent_all_threads, sum(baseline)::BIGINT AS baseline_all_threads
    FROM sizes GROUP BY ALL
), counts AS (
    SELECT site, error_type, count(*) FILTER (is_recent) AS recent_threads,
        count(*) FILTER (NOT is_recent) AS baseline_threads,
        inexact(sum(exact(recent / (recent + baseline)))) AS expected_threads
    FROM aged JOIN sizes USING (site, thread_site) WHERE error_type IS NOT NULL GROUP BY ALL
), tested AS (
    SELECT *, '' AS family, count(*) OVER (PARTITION BY site) AS tests,
        binomial_tail(recent_threads, recent_threads + baseline_threads,
            expected_threads / (recent_threads + baseline_threads)) AS p_value
    FROM counts JOIN totals USING (site)
)
SELECT *,
    recent_threads / recent_all_threads AS recent_share,
    wilson_low(recent_threads, recent_all_threads) AS recent_share_low,
    wilson_high(recent_threads, recent_all_threads) AS recent_share_high,
    baseline_threads / baseline_all_threads AS baseline_share,
    wilson_low(baseline_threads, baseline_all_threads) AS baseline_share_low,
    wilson_high(baseline_threads, baseline_all_threads) AS baseline_share_high,
    q_value < 0.05 AND recent_threads >= 3 AS is_emerging
FROM with_q_values(tested)
