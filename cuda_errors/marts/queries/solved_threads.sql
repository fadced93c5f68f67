-- Where was an error last solved?
-- $error_type
-- $limit = 20
SELECT facts.created_at::DATE AS opened, outcome, title, question.author, question.license,
    coalesce(solution.url, threads.url) AS url
FROM thread_facts AS facts
JOIN threads USING (site, thread_id)
LEFT JOIN (FROM posts WHERE post_number = 1) AS question USING (site, thread_id)
LEFT JOIN posts AS solution
    ON (solution.site = facts.site AND solution.thread_id = facts.thread_id AND solution.post_number = solution_post)
WHERE $site IN (facts.site, 'all') AND error_type = $error_type AND is_resolved
ORDER BY facts.created_at DESC, threads.url LIMIT $limit
