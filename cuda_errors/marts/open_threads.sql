-- Grain: an unresolved thread, with a resolved twin where there is one
-- Caveats: No row has the site `all`, and `unknown` outcomes are left out. A twin shares the signature or, failing
-- that, the error type; its cause may differ. Of several, one on the same site wins; then, for a signature, the one
-- that shares the rarest word of the title; then one solved by a reply; then the newest.
WITH solved AS (
    SELECT site, thread_id, error_type, signature_id,
        {'by_reply': outcome <> 'self_solved', 'at': created_at, 'site': site, 'id': thread_id,
            'post': solution_post} AS twin
    FROM thread_facts WHERE is_resolved AND solution_post >= error_post
), by_signature AS (
    SELECT site, signature_id, max(twin) AS twin FROM pooled(solved) GROUP BY ALL
), by_type AS (
    SELECT site, error_type, max(twin) AS twin FROM pooled(solved) WHERE error_type <> 'other.unclassified' GROUP BY ALL
), words AS (
    SELECT site, thread_id, signature_id, is_resolved,
        unnest(list_distinct(regexp_extract_all(lower(title), '\w{5,}'))) AS word
    FROM thread_facts JOIN threads USING (site, thread_id) WHERE signature_id IS NOT NULL
), solved_words AS (
    SELECT site, signature_id, word, count(*) AS uses, max(twin) AS twin
    FROM words JOIN solved USING (site, thread_id, signature_id) GROUP BY ALL
), by_title AS (
    SELECT site, thread_id, arg_max(twin, (-uses, length(word), word)) AS twin
    FROM words JOIN solved_words USING (site, signature_id, word) WHERE NOT is_resolved GROUP BY ALL
), paired AS (
    SELECT open.*, coalesce(by_title.twin, near.twin, far.twin, near_type.twin, far_type.twin) AS best,
        CASE WHEN far.twin IS NOT NULL THEN 'signature' WHEN far_type.twin IS NOT NULL THEN 'error_type'
        END AS twin_match
    FROM thread_facts AS open
    LEFT JOIN by_title USING (site, thread_id)
    LEFT JOIN by_signature AS near ON (near.site = open.site AND near.signature_id = open.signature_id)
    LEFT JOIN (FROM by_signature WHERE site = 'all') AS far ON (far.signature_id = open.signature_id)
    LEFT JOIN by_type AS near_type ON (near_type.site = open.site AND near_type.error_type = open.error_type)
    LEFT JOIN (FROM by_type WHERE site = 'all') AS far_type ON (far_type.error_type = open.error_type)
    WHERE NOT open.is_resolved
)
SELECT paired.site, paired.thread_id, own.url, own.title, question.author, question.license, paired.category,
    paired.created_at, outcome, own.is_closed, days_observed AS days_open, error_type, signature_id,
    twin_match, best.site AS twin_site, best.id AS twin_thread_id, solution.url AS twin_url,
    NULL AS twin_title, NULL AS twin_message
FROM paired
JOIN threads AS own USING (site, thread_id)
LEFT JOIN (FROM posts WHERE post_number = 1) AS question USING (site, thread_id)
LEFT JOIN posts AS solution
    ON (solution.site = best.site AND solution.thread_id = best.id AND solution.post_number = best.post)
