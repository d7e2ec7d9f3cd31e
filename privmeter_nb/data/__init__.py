"""Reading records, and checking a split."""

from privmeter_nb.runtime.lazy import hand_on

__getattr__, __dir__ = hand_on(
    __name__,
    {
        "canaries": "CanarySpec",
        "confounds": "audit_split",
        "corpus": "Dataset from_files load_records synthetic_demo",
    },
)
