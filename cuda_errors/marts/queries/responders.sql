-- How much of the help rests on a few people?
-- $limit = 20
SELECT author, author_site, threads_replied, solutions, all_solutions, cumulative_share,
    cumulative_share_low AS low, cumulative_share_high AS high
FROM responder_summary WHERE site = $site ORDER BY rank LIMIT $limit
