"""The fields that we use of Discourse's JSON."""

from datetime import datetime

from msgspec import Struct

from cuda_errors.sources.reading import Count, Id, PostNumber, PostText, Title, utc


class Action(Struct):
    id: int | None = None
    count: Count | None = None


class TopicPost(Struct):
    id: Id
    post_number: PostNumber
    created_at: datetime
    updated_at: datetime | None = None
    topic_id: Id | None = None
    post_type: int | None = None
    action_code: str | None = None
    username: str | None = None
    user_id: int | None = None
    cooked: PostText | None = None
    raw: PostText | None = None
    reply_to_post_number: Count | None = None
    actions_summary: list[Action] | None = None
    accepted_answer: bool | None = None
    topic_accepted_answer: bool | None = None
    staff: bool | None = None
    moderator: bool | None = None
    admin: bool | None = None
    hidden: bool | None = None
    cooked_hidden: bool | None = None
    user_deleted: bool | None = None
    deleted_at: datetime | None = None

    @property
    def key(self) -> int:
        return self.id

    @property
    def created(self) -> datetime:
        return utc(self.created_at)

    @property
    def edited(self) -> datetime | None:
        return self.deleted_at or self.updated_at


class PostStream(Struct):
    posts: list[TopicPost]
    stream: list[int] | None = None


class Solution(Struct):
    post_number: PostNumber | None = None


class Tag(Struct):
    name: str


class User(Struct):
    username: str | None = None


class Details(Struct):
    created_by: User | None = None


class OtherTopic(Struct):
    """A suggested or related topic: not a thread, but its times show how recent the dump is."""

    created_at: datetime | None = None
    last_posted_at: datetime | None = None
    bumped_at: datetime | None = None


class Topic(Struct):
    id: Id
    title: Title
    post_stream: PostStream
    created_at: datetime | None = None
    last_posted_at: datetime | None = None
    bumped_at: datetime | None = None
    pinned_at: datetime | None = None
    deleted_at: datetime | None = None
    slug: str | None = None
    archetype: str | None = None
    category_id: int | None = None
    category_name: str | None = None
    tags: list[str | Tag] | None = None
    posts_count: int | None = None
    views: Id | None = None
    closed: bool | None = None
    details: Details | None = None
    accepted_answer: Solution | bool | None = None
    accepted_answers: list[Solution] | None = None
    has_accepted_answer: bool | None = None
    suggested_topics: list[OtherTopic] | None = None
    related_topics: list[OtherTopic] | None = None


class PostPage(Struct):
    """The answer to `/t/ID/posts.json`."""

    post_stream: PostStream
    id: Id | None = None


class Bundle(Struct):
    """All the responses that the client fetched for one topic."""

    topic: Topic
    post_pages: list[PostPage] = []
    category_name: str | None = None
    base_url: str | None = None

    @property
    def posts(self) -> list[TopicPost]:
        return self.topic.post_stream.posts + [post for page in self.post_pages for post in page.post_stream.posts]
