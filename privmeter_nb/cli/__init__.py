"""The `privmeter` command."""

from privmeter_nb.runtime.lazy import hand_on

__getattr__, __dir__ = hand_on(
    __name__,
    {
        "entry": "main",
    },
)
