WITH newest AS (
    SELECT * FROM thread_facts WHERE error_type IS NOT NULL
    QUALIFY row_number()
        OVER (PARTITION BY error_type, is_resolved IS TRUE ORDER BY created_at DESC, site, thread_id) <= 6
)
SELECT error_type, newest.site, newest.thread_id, threads.url, title, question.author, question.author_url, question.license,
    newest.created_at, outcome, is_resolved, solution.url AS solution_url, twin_url, twin_title, twin_match
FROM newest
JOIN threads USING (site, thread_id)
LEFT JOIN (SELECT site, thread_id, twin_url, twin_title, twin_match FROM open_threads) USING (site, thread_id)
LEFT JOIN (FROM posts WHERE post_number = 1) AS question USING (site, thread_id)
LEFT JOIN posts AS solution
    ON (solution.site = newest.site AND solution.thread_id = newest.thread_id AND solution.post_number = solution_post)
ORDER BY newest.created_at DESC, threads.url
