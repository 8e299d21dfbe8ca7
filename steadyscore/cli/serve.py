"""`steadyscore serve`, which is also what `steadyscore` alone does."""

from typing import Annotated

import typer

Port = Annotated[int | None, typer.Option(min=1, max=65535, show_default="8501, or the next free one")]
Share = Annotated[bool, typer.Option("--share", help="Listen on the network. Only people who have a link get in.")]


def default(context: typer.Context, port: Port = None, share: Share = False) -> None:
    """Find out whether your LLM judge is steady and right, and what to do. With no command, open the dashboard."""
    if context.invoked_subcommand is None:
        serve(port, share)


def serve(port: Port = None, share: Share = False) -> None:
    """Open the dashboard."""
    from dashboard import server

    server.serve(port, share=share)
