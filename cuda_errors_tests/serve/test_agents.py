import json
import os
from concurrent.futures import ThreadPoolExecutor

import anyio
from mcp import Client, StdioServerParameters

from cuda_errors_tests.homes import COMMAND, OOM, SITE, cli

CALLS = [
    ("diagnose", {"text": OOM}),
    ("query", {"name": "top_errors", "parameters": {"since": 2025, "family": "cuda"}}),
    ("search", {"query": "batch", "resolved": True}),
    ("thread", {"site": SITE, "thread_id": 1, "from_post": 2}),
    ("thread", {"site": SITE, "thread_id": 99}),
    ("query", {"name": "SELECT 1"}),
]


def test_the_sdks_client_gets_what_the_commands_print(published):
    async def converse():
        arguments = [*COMMAND[1:], "mcp", "--home", str(published.root)]
        async with Client(StdioServerParameters(command=COMMAND[0], args=arguments, env=dict(os.environ))) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in CALLS]

    def printed(*command):
        return json.loads(cli(command[0], published.root, *command[1:]).stdout)

    with ThreadPoolExecutor() as elsewhere:  # A browser of another test may hold this thread's event loop.
        tools, (diagnosis, top, found, thread, missing, sql) = elsewhere.submit(anyio.run, converse).result()
    assert [tool.name for tool in tools] == ["diagnose", "search", "thread", "query"]
    assert "fixes(error_type): What fixed an error" in tools[3].description
    assert diagnosis.structured_content == printed("diagnose", OOM, "--json")
    assert top.structured_content["rows"] == printed("query", "top_errors", "--since", 2025, "--format", "json") != []
    assert found.structured_content["threads"] == printed("search", "batch", "--resolved", "--json") != []
    assert thread.structured_content["outcome"] == "accepted"
    assert [post["post_number"] for post in thread.structured_content["posts"]] == [2, 3]
    assert missing.is_error and "no thread 99" in missing.content[0].text
    assert sql.is_error and "No query is named" in sql.content[0].text
