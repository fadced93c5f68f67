SELECT * FROM open_threads
LEFT JOIN (SELECT site, thread_id, author_url FROM posts WHERE post_number = 1) USING (site, thread_id)
WHERE twin_match = 'signature' AND NOT is_closed
QUALIFY row_number() OVER (PARTITION BY error_type ORDER BY twin_site <> site, created_at DESC, url) <= 3
ORDER BY twin_site <> site, created_at DESC, url LIMIT 12
