-- Which errors do people report on a release series, such as 2.1?
-- $version
-- $component = pytorch
-- $limit = 20
SELECT error_type, version, threads, stating_threads, lift, lift_low AS low, lift_high AS high, is_over_represented
FROM error_by_version
WHERE site = $site AND component = $component AND starts_with($version || '.', version || '.')
    AND (version_minor IS NOT NULL OR component = 'driver' OR version = $version)
ORDER BY threads DESC, error_type LIMIT $limit
