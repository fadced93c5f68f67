-- The first fixes quote their firm evidence; the others only link to their posts.
WITH quoted AS (
    SELECT error_type, fix_type,
        arg_max({remedy: remedy, author: author, author_url: author_url, license: license, url: url,
            posted_at: posted_at, evidence: evidence, fixed_in: fixed_in}, (posted_at, url), 5) AS posts
    FROM fix_evidence
    LEFT JOIN (SELECT site, thread_id, post_number, author_url FROM posts) USING (site, thread_id, post_number)
    WHERE is_firm AND remedy IS NOT NULL GROUP BY ALL
)
SELECT fix_effectiveness.*, coalesce(title, fix_type) AS title, explanation, coalesce(posts, []) AS posts,
    rank <= 6 AND worked > 0 AS is_leading
FROM fix_effectiveness LEFT JOIN fix_types USING (fix_type) LEFT JOIN quoted USING (error_type, fix_type)
WHERE site = getvariable('site') ORDER BY rank
