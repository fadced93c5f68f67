-- Which messages does the catalogue most need an entry for?
-- $limit = 20
SELECT signature, threads, last_seen::DATE AS last_seen, example_url AS url
FROM unclassified_signatures WHERE site = $site ORDER BY rank LIMIT $limit
