-- Grain: a fix type for an error type on a site
-- Caveats: A fix is credited to the primary error alone, and a thread counts under one verdict (see `fix_evidence`).
-- People report what worked more readily than what failed, and every remedy of an accepted answer is credited, so
-- `share_worked` is not a chance of success.
WITH counts AS (
    SELECT site, error_type, fix_type,
        count(*) FILTER (verdict = 'worked') AS worked,
        count(*) FILTER (is_firm) AS worked_firmly,
        count(*) FILTER (verdict = 'failed') AS failed,
        count(*) FILTER (verdict = 'worked_for_others') AS worked_for_others,
        count(*) FILTER (verdict = 'suggested') AS suggested,
        max(posted_at) FILTER (verdict = 'worked') AS last_worked_at,
        max(posted_at) AS last_seen,
        coalesce(arg_max(url, (is_firm, posted_at, url), 5)
            FILTER (verdict = 'worked'), []) AS worked_urls,
        coalesce(arg_max(url, (posted_at, url), 5) FILTER (verdict = 'failed'), []) AS failed_urls,
        coalesce(arg_max(url, (verdict = 'worked_for_others', posted_at, url), 5)
            FILTER (verdict IN ('worked_for_others', 'suggested')), []) AS other_urls
    FROM pooled(fix_evidence) GROUP BY ALL
)
SELECT *, worked + failed AS tried, ratio(worked, tried) AS share_worked,
    wilson_low(worked, tried) AS share_worked_low, wilson_high(worked, tried) AS share_worked_high,
    row_number() OVER (
        PARTITION BY site, error_type
        ORDER BY fix_order(fix_type, worked, worked_firmly, worked_for_others, failed), suggested DESC, fix_type
    ) AS rank
FROM counts
