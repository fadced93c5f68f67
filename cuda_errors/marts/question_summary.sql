-- Grain: the error threads on a site whose question has, or lacks, a traceback, code or versions
-- Caveats: Only threads with a primary error and a known outcome count. This is an association: hard problems draw
-- fuller questions, and sites differ in both, so read one site at a time.
WITH members AS (
    FROM pooled(thread_facts)
), features AS (
    SELECT site, is_resolved, unnest(['traceback', 'code', 'versions']) AS feature,
        unnest([has_traceback, has_code, has_versions]) AS is_present
    FROM fair_endings(members) WHERE error_type IS NOT NULL AND is_resolved IS NOT NULL
)
SELECT site, feature, is_present, count(*) AS known_threads, count(*) FILTER (is_resolved) AS resolved,
    resolved / known_threads AS share_resolved,
    wilson_low(resolved, known_threads) AS share_resolved_low,
    wilson_high(resolved, known_threads) AS share_resolved_high
FROM features GROUP BY site, feature, is_present
