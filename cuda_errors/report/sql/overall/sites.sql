SELECT * FROM site_summary WHERE getvariable('site') IN (site, 'all') ORDER BY site = 'all' DESC, threads DESC, site
