"""The tables that cleaning writes."""

from cuda_errors.schema.table import THREAD_KEY, Column, Table

THREADS = Table(
    "threads",
    "a thread",
    (
        *THREAD_KEY,
        Column("url", "VARCHAR", "Link to the thread.", free_text=True),
        Column("title", "VARCHAR", "The title, as plain text.", free_text=True),
        Column("category", "VARCHAR", "The category's name, or its number where the name is unknown.", nullable=True),
        Column("tags", "VARCHAR[]", "Tags or labels."),
        Column("created_at", "TIMESTAMP", "When the thread was opened (UTC)."),
        Column("observed_at", "TIMESTAMP", "When our copy was fetched; for a dump, the file's latest past time (UTC)."),
        Column("is_complete", "BOOLEAN", "False when posts are missing from our copy."),
        Column("is_closed", "BOOLEAN", "Closed on its site. Closed is not resolved."),
        Column("has_accepted", "BOOLEAN", "The site marks an accepted answer, even if our copy lacks that post."),
        Column("accepted_post_number", "INTEGER", "The accepted post, where known.", nullable=True, minimum=1),
        Column("post_count", "INTEGER", "Rows that the thread has in `posts`.", minimum=0),
        Column("views", "BIGINT", "Views, where the site counts them.", nullable=True, minimum=0),
        Column(
            "content_hash", "VARCHAR", "Changes when the thread's content or the cleaning rules change.", free_text=True
        ),
    ),
    key=("site", "thread_id"),
    one_row_a_thread=True,
    caveats="Threads of the site `sample.invalid` are invented, and leave once the home has a real thread.",
)

POST_NUMBER = Column(
    "post_number",
    "INTEGER",
    "As Discourse numbers it; other sources' posts are counted from 1 by time.",
    minimum=1,
)

POSTS = Table(
    "posts",
    "a post that a person wrote",
    (
        *THREAD_KEY,
        POST_NUMBER,
        Column("source_post_id", "VARCHAR", "The site's own id for the post.", free_text=True),
        Column("url", "VARCHAR", "Link to the post.", free_text=True),
        Column(
            "author",
            "VARCHAR",
            "User name, or a stand-in for an address; null if unknown.",
            nullable=True,
            free_text=True,
        ),
        Column("author_url", "VARCHAR", "Link to the author's profile.", nullable=True, free_text=True),
        Column("license", "VARCHAR", "The post's licence, where the site states one.", nullable=True),
        Column("created_at", "TIMESTAMP", "When it was posted (UTC)."),
        Column("updated_at", "TIMESTAMP", "When it was last edited (UTC), where known.", nullable=True),
        Column("is_accepted", "BOOLEAN", "Marked as the accepted answer."),
        Column("is_asker", "BOOLEAN", "Written by the person who opened the thread."),
        Column("is_staff", "BOOLEAN", "Written by a moderator, admin or maintainer."),
        Column("is_comment", "BOOLEAN", "A Stack Exchange comment rather than an answer."),
        Column("reply_to_post_number", "INTEGER", "The post that it replies to.", nullable=True, minimum=1),
        Column("likes", "INTEGER", "Likes, thumbs up, or the score, which can be negative."),
        Column("image_count", "INTEGER", "Pictures in the post, less emoji and avatars.", minimum=0),
        Column("links", "VARCHAR[]", "Addresses that the post links to or previews.", free_text=True),
        Column("text", "VARCHAR", "The author's own prose and code, without quotes or secrets.", free_text=True),
    ),
    key=("site", "thread_id", "post_number"),
    parent="threads",
    caveats="Bots' posts, small actions, whispers, and hidden or withdrawn posts are left out, so numbers have gaps.",
)

POST_BLOCKS = Table(
    "post_blocks",
    "a stretch of prose, code or quoted text in a post",
    (
        *THREAD_KEY,
        POST_NUMBER,
        Column("block_number", "INTEGER", "Position in the post, from 1.", minimum=1),
        Column("kind", "VARCHAR", "`quote` is another person's text.", values=("prose", "code", "quote")),
        Column("span_start", "INTEGER", "First character in `posts.text`; null for a quote.", nullable=True, minimum=0),
        Column("span_end", "INTEGER", "One past the last character; null for a quote.", nullable=True, minimum=1),
        Column("in_blockquote", "BOOLEAN", "Set off by a bare blockquote, which counts as the author's own."),
        Column("language", "VARCHAR", "The language that a code fence names.", nullable=True),
        Column("quoted_text", "VARCHAR", "A quote's text.", nullable=True, free_text=True),
        Column("quoted_author", "VARCHAR", "Whom a quote names.", nullable=True, free_text=True),
        Column("quoted_post_number", "INTEGER", "The post of this thread that is quoted.", nullable=True, minimum=1),
    ),
    key=("site", "thread_id", "post_number", "block_number"),
    parent="posts",
)

TABLES = (THREADS, POSTS, POST_BLOCKS)
