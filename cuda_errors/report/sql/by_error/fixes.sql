-- The first fixes quote their posts; the others only link to them.
WITH quoted AS (
    SELECT error_type, fix_type, verdict,
        arg_max({sentence: left(sentence, 400), author: author, license: license, url: url, posted_at: posted_at,
            verdict: verdict, evidence: evidence}, (evidence IS DISTINCT FROM 'one_of_several', posted_at, url), 5) AS posts
    FROM fix_evidence
    SEMI JOIN (FROM fix_effectiveness WHERE site = getvariable('site') AND rank <= 6 AND worked > 0) USING (error_type, fix_type)
    WHERE getvariable('site') IN (site, 'all') AND verdict = 'worked' GROUP BY ALL
)
SELECT fix_effectiveness.*, coalesce(title, fix_type) AS title, explanation, posts
FROM fix_effectiveness LEFT JOIN fix_types USING (fix_type) LEFT JOIN quoted USING (error_type, fix_type)
WHERE site = getvariable('site') ORDER BY rank
