-- Grain: a thread, with the facts that the other marts count
-- Caveats: No row has the site `all`. A waiting time that has not ended is censored at `observed_at`. A thread whose
-- outcome is `unknown`, or whose solution post is missing from our copy, has no time to resolution; nor has
-- one whose times lie in the future. An error that a person set, and that no post pastes, has no signature.
WITH errors AS (
    SELECT site, thread_id, error_type, signature_id FROM (
        SELECT site, thread_id, error_type, signature_id, post_number, span_start
        FROM error_mentions JOIN resolutions USING (site, thread_id)
        WHERE coalesce(error_type = corrected_error_type, is_primary)
        UNION ALL BY NAME
        SELECT site, thread_id, corrected_error_type AS error_type FROM resolutions WHERE corrected_error_type <> 'none'
    )
    QUALIFY row_number()
        OVER (PARTITION BY site, thread_id ORDER BY post_number NULLS LAST, span_start, error_type, signature_id) = 1
), first_reports AS (
    SELECT site, thread_id, error_type, min(post_number) AS error_post FROM error_mentions GROUP BY ALL
), tracebacks AS (
    SELECT DISTINCT site, thread_id, true AS has_traceback FROM error_mentions WHERE post_number = 1 AND in_traceback
), code AS (
    SELECT DISTINCT site, thread_id, true AS has_code FROM post_blocks WHERE post_number = 1 AND kind = 'code'
), versions AS (
    SELECT DISTINCT site, thread_id, true AS has_versions FROM version_mentions WHERE post_number <= 1
)
SELECT site, thread_id, category, created_at, date_trunc('month', created_at)::DATE AS month, observed_at,
    error_type, signature_id, error_post, outcome, solution_post,
    CASE WHEN outcome <> 'unknown' THEN resolutions.is_resolved END AS is_resolved,
    CASE WHEN created_at <= observed_at + INTERVAL 2 DAY THEN days_between(created_at, observed_at) END AS days_observed,
    CASE WHEN resolved_at > observed_at + INTERVAL 2 DAY THEN NULL
        WHEN resolutions.is_resolved THEN days_between(created_at, resolved_at)
        WHEN outcome <> 'unknown' THEN days_observed END AS resolution_days,
    first_reply_at IS NOT NULL AS has_reply,
    CASE WHEN first_reply_at > observed_at + INTERVAL 2 DAY THEN NULL
        WHEN has_reply THEN days_between(created_at, first_reply_at)
        WHEN is_complete AND outcome <> 'unknown' THEN days_observed END AS reply_days,
    coalesce(has_traceback, false) AS has_traceback,
    coalesce(has_code, false) AS has_code,
    coalesce(has_versions, false) AS has_versions
FROM threads
JOIN resolutions USING (site, thread_id)
LEFT JOIN errors USING (site, thread_id)
LEFT JOIN first_reports USING (site, thread_id, error_type)
LEFT JOIN tracebacks USING (site, thread_id)
LEFT JOIN code USING (site, thread_id)
LEFT JOIN versions USING (site, thread_id)
