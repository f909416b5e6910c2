"""What the extension's status bar item shows."""

from pathlib import Path
from typing import Any

from etui.lsp.server import EtuiServer

REQUEST = "etui/status"


async def status(server: EtuiServer, params: Any) -> dict[str, object]:
    kit = await server.kit(params.uri)
    names = [Path(source).name for source in kit.sources]
    return {"lists": names, "entries": len(kit.dictionary), "filling": server.filling is not None}
