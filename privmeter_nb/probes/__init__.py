"""The hypotheses that a study tests."""

from privmeter_nb.runtime.lazy import hand_on

__getattr__, __dir__ = hand_on(
    __name__,
    {
        "base": "Probe ProbeResult RunContext",
        "catalogue": "available describe get_probe register",
    },
)
