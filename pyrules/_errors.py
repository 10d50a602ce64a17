"""The one family of errors that the package raises on purpose."""


class RiposteError(Exception):
    """Something the user can act on. The message is a finished sentence."""


class InputError(RiposteError):
    """The input makes no sense, and no override can change that."""


class Refusal(RiposteError):
    """A rule says no. The same command goes through with `force=True`."""

    def __init__(self, message: str, topic: str = "overrides") -> None:
        super().__init__(message)
        self.topic = topic


class SaveError(RiposteError):
    """A save, file or link cannot be read."""


class NewerRelease(SaveError):
    """A save, file or link was made by a later release."""
