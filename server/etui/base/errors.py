"""The one error that etui raises on purpose."""


class EtuiError(ValueError):
    """Bad input. The message is for the writer: what is wrong, where, and what to do."""


class WorkerLost(EtuiError):
    def __init__(self) -> None:
        super().__init__("a fill worker ended unexpectedly, perhaps for lack of memory; nothing was written")
