-- What kind of cause lay behind each error, going by the fix that worked?
-- $limit = 50
SELECT error_type, cause, threads, explained_threads, share, share_low AS low, share_high AS high, urls[1] AS url
FROM root_causes WHERE site = $site
ORDER BY error_type = 'other.unclassified', explained_threads DESC, error_type, rank LIMIT $limit
