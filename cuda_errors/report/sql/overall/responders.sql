SELECT * FROM responder_summary WHERE site = getvariable('site') AND solutions > 0 ORDER BY rank LIMIT 10
