-- Which upgrades and downgrades ended an error?
-- $error_type
SELECT component, from_version, to_version, direction, threads, last_seen::DATE AS last_seen, urls[1] AS url
FROM version_moves WHERE site = $site AND error_type = $error_type
ORDER BY threads DESC, version_moves.last_seen DESC, component, from_version, to_version
