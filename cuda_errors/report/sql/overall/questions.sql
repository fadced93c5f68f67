SELECT site, feature, holding, lacking
FROM (SELECT site, feature, question_summary AS holding FROM question_summary WHERE is_present)
JOIN (SELECT site, feature, question_summary AS lacking FROM question_summary WHERE NOT is_present)
    USING (site, feature)
WHERE site <> 'all' AND holding.resolved + lacking.resolved > 0
ORDER BY holding.known_threads + lacking.known_threads DESC, site, feature DESC
