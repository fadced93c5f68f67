FROM root_causes WHERE site = getvariable('site') ORDER BY rank
