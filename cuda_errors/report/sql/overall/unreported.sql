-- The filter box also names errors that no thread here is about.
FROM error_types ANTI JOIN (FROM error_summary WHERE site = getvariable('site')) USING (error_type) ORDER BY error_type
