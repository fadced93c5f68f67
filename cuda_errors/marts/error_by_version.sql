-- Grain: an error type on a site with a release series of a component in the asker's set-up
-- Caveats: The baseline is the threads of the same site and quarter that state a version of that component. For `cuda`
-- the wheel's version is taken, else one of unknown kind, else the toolkit's. An association in reports is neither a
-- cause nor a failure rate.
WITH versions AS (
    SELECT DISTINCT site, thread_id, component, version_major,
        CASE WHEN component <> 'driver' THEN version_minor END AS version_minor,
        CASE cuda_kind WHEN 'build' THEN 0 WHEN 'toolkit' THEN 2 ELSE 1 END AS preference
    FROM version_mentions WHERE role = 'asker' AND version_major IS NOT NULL
), statements AS (
    SELECT site, thread_id, month, error_type, component AS family,
        concat_ws('.', version_major, version_minor) AS subject
    FROM versions
    JOIN (SELECT site, thread_id, component, min(preference) AS preference FROM versions GROUP BY ALL)
        USING (site, thread_id, component, preference)
    JOIN thread_facts USING (site, thread_id)
)
SELECT * EXCLUDE (subject_family, subject), subject_family AS component, subject AS version,
    split_part(subject, '.', 1)::BIGINT AS version_major,
    nullif(split_part(subject, '.', 2), '')::BIGINT AS version_minor
FROM over_representation(statements)
