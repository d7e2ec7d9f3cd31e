"""Pre-registered fine-tuning studies."""

from privmeter_nb.runtime.lazy import hand_on

__getattr__, __dir__ = hand_on(
    __name__,
    {
        "run": "run_study",
    },
)
