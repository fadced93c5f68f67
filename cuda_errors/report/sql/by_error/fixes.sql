-- The first fixes quote their posts; the others only link to them. The catch-all type names no remedy to try, so
-- it follows every named fix that worked more than once.
WITH quoted AS (
    SELECT error_type, fix_type, verdict,
        arg_max({sentence: left(sentence, 400), author: author, author_url: author_url, license: license, url: url,
            posted_at: posted_at, evidence: evidence},
            -- A whole statement reads better out of its post than a question or a scrap of code.
            (evidence IS DISTINCT FROM 'one_of_several', length(sentence) >= 30 AND sentence NOT LIKE '%?',
                posted_at, url), 5) AS posts
    FROM fix_evidence
    LEFT JOIN (SELECT site AS post_site, thread_id AS post_thread, post_number AS post, author_url FROM posts)
        ON (post_site = site AND post_thread = thread_id AND post = greatest(post_number, 1))
    SEMI JOIN (FROM fix_effectiveness WHERE site = getvariable('site') AND rank <= 6 AND worked > 0)
        USING (error_type, fix_type)
    WHERE getvariable('site') IN (site, 'all') AND verdict = 'worked' GROUP BY ALL
)
SELECT fix_effectiveness.*, coalesce(title, fix_type) AS title, explanation, posts
FROM fix_effectiveness LEFT JOIN fix_types USING (fix_type) LEFT JOIN quoted USING (error_type, fix_type)
WHERE site = getvariable('site') ORDER BY worked < 2 OR fix_type = 'other_code_change', rank
