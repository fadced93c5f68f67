-- Grain: an error type on a site
-- Caveats: A thread counts under its primary error alone, except in `threads_mentioning`. These are reports, not
-- failure rates. Resolution figures leave out `unknown` outcomes, and a median that is never reached is null.
WITH members AS (
    SELECT *, error_type AS subject FROM pooled(thread_facts) WHERE error_type IS NOT NULL
), mentioning AS (
    -- An error that a person set may be pasted in no post.
    SELECT site, thread_id, error_type FROM error_mentions UNION SELECT site, thread_id, error_type FROM thread_facts
), mentioned AS (
    SELECT site, error_type AS subject, count(*) AS threads_mentioning FROM pooled(mentioning) GROUP BY ALL
), totals AS (
    SELECT site, count(*) AS all_threads FROM pooled(thread_facts) GROUP BY ALL
)
SELECT * EXCLUDE (subject), subject AS error_type, threads / all_threads AS share,
    wilson_low(threads, all_threads) AS share_low, wilson_high(threads, all_threads) AS share_high,
    row_number() OVER (PARTITION BY site ORDER BY share_low DESC, subject) AS rank
FROM outcome_figures(members) JOIN mentioned USING (site, subject) JOIN totals USING (site)
