SELECT * FROM open_threads WHERE getvariable('site') IN (site, 'all') AND twin_match = 'signature' AND NOT is_closed
ORDER BY created_at DESC, url LIMIT 15
