-- Grain: a change of a component's version that ended an error type on a site
-- Caveats: Only threads whose solution ended that error count, so moves that did not help are not here. A move
-- often comes with a fresh install, which may be the real cure.
WITH moves AS (
    SELECT site, error_type, component, coalesce(from_version, 'unknown') AS from_version, to_version, direction,
        posts.created_at, url
    FROM thread_version_moves
    JOIN (SELECT site, thread_id, error_type FROM thread_facts) USING (site, thread_id)
    JOIN resolutions USING (site, thread_id)
    JOIN posts USING (site, thread_id, post_number)
    WHERE error_type IS NOT NULL AND is_resolved AND ends_error IS NOT FALSE
)
SELECT site, error_type, component, from_version, to_version, direction, count(*) AS threads,
    max(created_at) AS last_seen, arg_max(url, (created_at, url), 5) AS urls
FROM pooled(moves) GROUP BY ALL
