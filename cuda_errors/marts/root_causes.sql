-- Grain: a kind of cause of an error type on a site, as implied by the fixes that worked
-- Caveats: The catalogue maps each fix type to a cause. A thread counts once, by its firmest working fixes, and is left
-- out if those imply different causes or none. Only solved threads can be seen, so causes that are easy to cure lead.
WITH firmest AS (
    FROM fix_evidence JOIN fix_types USING (fix_type) WHERE verdict = 'worked' AND cause IS NOT NULL
    QUALIFY rank() OVER (PARTITION BY site, thread_id ORDER BY evidence IS DISTINCT FROM 'named_by_asker') = 1
), explained AS (
    SELECT site, thread_id, error_type, min(cause) AS implied, max((posted_at, url)) AS post
    FROM firmest GROUP BY ALL HAVING count(DISTINCT cause) = 1
), counts AS (
    SELECT site, error_type, implied AS cause, count(*) AS threads, arg_max(post[2], post, 5) AS urls
    FROM pooled(explained) GROUP BY ALL
)
SELECT *, sum(threads) OVER (PARTITION BY site, error_type)::BIGINT AS explained_threads,
    threads / explained_threads AS share,
    wilson_low(threads, explained_threads) AS share_low, wilson_high(threads, explained_threads) AS share_high,
    row_number() OVER (PARTITION BY site, error_type ORDER BY threads DESC, cause) AS rank
FROM counts
