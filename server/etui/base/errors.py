"""The one error that etui raises on purpose."""


class EtuiError(ValueError):
    """Bad input. The message is for the writer: what is wrong, where, and what to do."""
