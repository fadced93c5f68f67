-- Grain: a signature on a site
-- Caveats: A thread counts under the signature of its primary error alone, except in `threads_mentioning`. These are
-- reports, not failure rates. Resolution figures leave out `unknown` outcomes, and a median that is never reached is
-- null.
WITH members AS (
    SELECT *, signature_id AS subject FROM pooled(thread_facts) WHERE signature_id IS NOT NULL
), mentioning AS (
    SELECT site, thread_id, signature_id, min(signature) AS signature FROM error_mentions GROUP BY ALL
), mentioned AS (
    SELECT site, signature_id AS subject, count(*) AS threads_mentioning, min(signature) AS signature
    FROM pooled(mentioning) GROUP BY ALL
), messages AS (
    SELECT site, signature_id AS subject, arg_max(message, (is_pasted, uses, in_traceback, -length(message), message))
        AS message
    FROM (
        SELECT site, signature_id, message, is_pasted, count(DISTINCT (thread_site, thread_id)) AS uses,
            bool_or(in_traceback) AS in_traceback
        FROM pooled(error_mentions) GROUP BY ALL
    ) GROUP BY ALL
), types AS (
    SELECT site, subject, min(error_type) AS error_type FROM members GROUP BY ALL
), totals AS (
    SELECT site, count(*) AS all_threads FROM pooled(thread_facts) GROUP BY ALL
)
SELECT * EXCLUDE (subject), subject AS signature_id, threads / all_threads AS share,
    wilson_low(threads, all_threads) AS share_low, wilson_high(threads, all_threads) AS share_high,
    row_number() OVER (PARTITION BY site ORDER BY share_low DESC, subject) AS rank
FROM outcome_figures(members)
JOIN mentioned USING (site, subject) JOIN messages USING (site, subject) JOIN types USING (site, subject)
JOIN totals USING (site)
