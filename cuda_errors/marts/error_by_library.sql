-- Grain: an error type on a site with a library that the title or the question names
-- Caveats: The baseline is the threads of the same site and quarter whose question names any library. An error's own
-- message often names a library. An association in reports is neither a cause nor a failure rate.
WITH statements AS (
    SELECT DISTINCT site, thread_id, month, error_type, '' AS family, component AS subject
    FROM library_mentions JOIN thread_facts USING (site, thread_id) WHERE post_number <= 1
)
SELECT * EXCLUDE (subject_family, subject), subject AS component FROM over_representation(statements)
