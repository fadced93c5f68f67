-- Which posts are behind a fix's counts?
-- $error_type
-- $fix_type
SELECT verdict, evidence, posted_at::DATE AS posted, sentence, author, license, url, remedy
FROM fix_evidence WHERE $site IN (site, 'all') AND error_type = $error_type AND fix_type = $fix_type
ORDER BY list_position(['worked', 'failed', 'worked_for_others', 'suggested'], verdict), posted_at DESC, url
