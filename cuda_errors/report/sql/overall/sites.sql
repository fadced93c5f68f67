SELECT * FROM site_summary WHERE getvariable('site') IN (site, 'all') AND threads > 0 ORDER BY site = 'all' DESC, threads DESC, site
