-- Grain: an error type on a site with a GPU model in the asker's set-up
-- Caveats: The baseline is the threads of the same site and quarter whose asker names a GPU. An association in reports
-- is neither a cause nor a failure rate.
WITH statements AS (
    SELECT DISTINCT site, thread_id, month, error_type, '' AS family, gpu AS subject
    FROM gpu_mentions JOIN thread_facts USING (site, thread_id) WHERE role = 'asker'
)
SELECT * EXCLUDE (subject_family, subject), subject AS gpu FROM over_representation(statements)
