-- Grain: an unresolved thread, with a resolved twin where there is one
-- Caveats: No row has the site `all`, and `unknown` outcomes are left out. Twins ask about the same signature in their
-- titles or opening posts, and the solution probably ended that error; the cause may still differ. Where the signature
-- masks a name, as of a symbol, a library or a dtype, the name must match too, and so must a tensor's sizes and a
-- checkpoint's keys. A message with many causes, such as a CUDA status, a bad index or address or a failed build, needs a
-- rare word shared by the titles, and the same GPU or none stated in either; a wrapper makes no twin. A twin on another
-- site needs a message that names its cause, and a firm solution. Of several, the rarest shared word wins, then the same
-- site, then the surest solution.
WITH problems AS (
    SELECT site, thread_id, error_type, message,
        signature_id || CASE WHEN error_type = 'install.missing_library' THEN library WHEN is_named THEN gist
            WHEN error_type SIMILAR TO 'tensor\..*|checkpoint\.state_dict_mismatch'
            THEN trim(regexp_replace(message, '^.*?(?:Error|Exception):', '')) ELSE '' END AS problem,
        -- After a closing colon, the cause is on a line that we do not compare.
        error_type NOT IN ('cuda.illegal_memory_access', 'tensor.index_out_of_range') AND message NOT LIKE '%:'
            AND (error_type <> 'install.missing_library' OR library <> '') AS is_specific,
        is_specific AND role = 'cause' AND error_code IS NULL AS names_cause,
        names_cause OR is_specific AND (error_type SIMILAR TO '(tensor|autograd|checkpoint)\..*'
            OR (error_type SIMILAR TO '(install|python|other)\..*'
                AND len(string_split(gist, ' ')) >= if(role = 'symptom', 8, 3))) AS is_telling
    FROM (
        SELECT *, error_type SIMILAR TO '(install|build|python|system|other)\..*|tensor\.(dtype|device)_mismatch' AS is_named,
            -- The message less its exception class, folders and numbers.
            trim(regexp_replace(lower(message), '^.*?(?:error|exception):|\S*[/\\]|0x\w+|[^a-z_]+', ' ', 'g')) AS gist,
            regexp_extract(lower(message), '[\w+-][\w.+-]*\.(?:so|dll|dylib)\b(?:\.\d+)?') AS library
        FROM error_mentions SEMI JOIN thread_facts USING (site, thread_id, signature_id)
        WHERE post_number <= 1 AND role IN ('cause', 'error', 'symptom')
        QUALIFY row_number() OVER (PARTITION BY site, thread_id ORDER BY NOT is_primary, -post_number, span_start) = 1
    )
), solved AS (
    SELECT site, thread_id, problem,
        {'chance': solution_confidence, 'at': resolved_at, 'site': site, 'id': thread_id, 'url': solution.url,
            'title': title, 'message': message} AS twin
    FROM problems JOIN resolutions USING (site, thread_id) JOIN threads USING (site, thread_id)
    LEFT JOIN (SELECT site, thread_id, post_number AS solution_post, url FROM posts) AS solution
        USING (site, thread_id, solution_post)
    WHERE is_resolved AND ends_error AND solution_confidence >= 0.5
), title_words AS (
    SELECT site, thread_id, unnest(list_distinct(regexp_extract_all(lower(title), '[a-z]\w{4,}'))) AS word FROM threads
), rare_words AS (
    SELECT site, word, count(*) AS uses FROM title_words GROUP BY ALL
    HAVING uses <= 3 + (SELECT count(*) FROM problems) / 100
), words AS (
    SELECT site, thread_id, problem, coalesce(gpu, gfx_target, '') AS card, word, uses
    FROM title_words JOIN problems USING (site, thread_id) JOIN rare_words USING (site, word)
    LEFT JOIN thread_environments USING (site, thread_id)
    WHERE NOT contains(lower(message) || error_type, word)
), by_title AS (
    SELECT site, thread_id, arg_max(twin, (-uses, length(word), word)) AS twin
    FROM words JOIN (
        SELECT site, problem, card, word, max(twin) AS twin
        FROM words JOIN solved USING (site, thread_id, problem) GROUP BY ALL
    ) USING (site, problem, card, word) GROUP BY ALL
), by_message AS (
    SELECT site, problem, max(twin) AS twin FROM pooled(solved) GROUP BY ALL
), paired AS (
    SELECT open.*, coalesce(by_title.twin, near.twin, far.twin) AS best
    FROM thread_facts AS open
    LEFT JOIN problems USING (site, thread_id)
    LEFT JOIN by_title USING (site, thread_id)
    LEFT JOIN by_message AS near ON (is_telling AND near.site = open.site AND near.problem = problems.problem)
    LEFT JOIN (FROM by_message WHERE site = 'all' AND twin.chance >= firm_confidence()) AS far
        ON (names_cause AND far.problem = problems.problem)
    WHERE NOT open.is_resolved
)
SELECT paired.site, paired.thread_id, own.url, own.title, question.author, question.license, paired.category,
    paired.created_at, outcome, own.is_closed, days_observed AS days_open, error_type, signature_id,
    CASE WHEN best IS NOT NULL THEN 'signature' END AS twin_match, best.site AS twin_site, best.id AS twin_thread_id,
    best.url AS twin_url, best.title AS twin_title, best.message AS twin_message
FROM paired
JOIN threads AS own USING (site, thread_id)
LEFT JOIN (FROM posts WHERE post_number = 1) AS question USING (site, thread_id)
