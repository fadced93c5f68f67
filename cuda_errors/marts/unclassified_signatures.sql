-- Grain: a signature on a site that no error type of the catalogue covers
-- Caveats: Every thread that reports the signature counts, whether or not it is the primary error. The first ranks are
-- the entries that the catalogue most needs.
WITH reports AS (
    SELECT site, thread_id, signature_id, min(signature) AS signature, min(exception_class) AS exception_class,
        bool_or(is_primary) AS is_primary, min(post_number) AS post_number
    FROM error_mentions WHERE error_type = 'other.unclassified' GROUP BY ALL
), linked AS (
    SELECT reports.*, threads.created_at, observed_at, coalesce(posts.url, threads.url) AS url
    FROM reports JOIN threads USING (site, thread_id) LEFT JOIN posts USING (site, thread_id, post_number)
)
SELECT site, signature_id, min(signature) AS signature, min(exception_class) AS exception_class,
    count(*) AS threads, count(*) FILTER (is_primary) AS primary_threads,
    min(least(created_at, observed_at)) AS first_seen,
    coalesce(max(created_at) FILTER (has_come(created_at, observed_at)), first_seen) AS last_seen,
    arg_max(url, (created_at, url)) AS example_url,
    row_number() OVER (PARTITION BY site ORDER BY count(*) DESC, last_seen DESC, signature_id) AS rank
FROM pooled(linked) GROUP BY site, signature_id
