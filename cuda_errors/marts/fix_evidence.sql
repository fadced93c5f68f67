-- Grain: a fix type in a thread that has a primary error, with its verdict and the post that shows it
-- Caveats: No row has the site `all`. Of a thread's verdicts on one fix, `worked` wins, then `failed`, then
-- `worked_for_others`. Threads whose outcome is `unknown` are left out: only their failures could be seen. So are those
-- whose solution was for another problem (see `resolutions.ends_error`).
WITH verdicts AS (
    SELECT site, thread_id, fix_type, error_type, signature_id, fix_subtype, verdict, evidence, post_number, sentence,
        confidence, fixed_in,
        -- A success speaks of the question. An error that turns up later may have been ended by something else.
        (verdict = 'worked' AND evidence <> 'one_of_several' AND solution_confidence >= firm_confidence()
            AND confidence >= 0.55 AND error_post <= 1) IS TRUE AS is_firm,
        CASE WHEN verdict = 'worked' AND post_number = solution_post THEN remedy END AS remedy
    FROM fix_mentions
    JOIN resolutions USING (site, thread_id)
    JOIN (SELECT site, thread_id, error_type, signature_id, error_post FROM thread_facts) USING (site, thread_id)
    WHERE error_type IS NOT NULL AND outcome <> 'unknown' AND ends_error IS NOT FALSE
    QUALIFY row_number() OVER (
        PARTITION BY site, thread_id, fix_type
        ORDER BY list_position(['worked', 'failed', 'worked_for_others', 'suggested'], verdict),
            list_position(['named_by_asker', 'sole_remedy', 'one_of_several'], evidence) NULLS LAST,
            post_number IS DISTINCT FROM solution_post, post_number = 0, post_number, span_start
    ) = 1
)
SELECT verdicts.*, coalesce(posts.url, threads.url) AS url, author, license,
    coalesce(posts.created_at, threads.created_at) AS posted_at
FROM verdicts
JOIN threads USING (site, thread_id)
LEFT JOIN posts ON (posts.site = verdicts.site AND posts.thread_id = verdicts.thread_id
    AND posts.post_number = greatest(verdicts.post_number, 1))
