-- What does each site contribute, and how do its threads end?
SELECT site, threads, error_threads, known_threads, share_resolved, share_resolved_low AS low,
    share_resolved_high AS high, last_seen::DATE AS newest
FROM site_summary WHERE $site IN (site, 'all') ORDER BY threads DESC, site
