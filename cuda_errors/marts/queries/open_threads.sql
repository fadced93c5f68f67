-- Which unresolved threads have a resolved twin to point to?
-- $limit = 20
SELECT created_at::DATE AS opened, error_type, title, author, license, url, twin_match, twin_url, twin_site,
    twin_title, twin_message
FROM open_threads WHERE $site IN (site, 'all') AND twin_match IS NOT NULL AND NOT is_closed
ORDER BY created_at DESC, url LIMIT $limit
