SELECT * FROM error_summary WHERE getvariable('site') = 'all' AND site <> 'all' ORDER BY threads DESC, site
