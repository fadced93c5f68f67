SELECT * FROM unclassified_signatures WHERE site = getvariable('site') ORDER BY rank LIMIT 15
