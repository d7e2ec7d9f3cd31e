"""Does this model give away its training data, and can I prove the answer?"""

from importlib import import_module

_HOMES = {
    "InputError": "runtime.errors",
    "Recipe": "llm.recipe",
    "Result": "report.result",
    "Tolerance": "stats.verdict",
    "audit_classifier": "audit.classifier",
    "audit_language_model": "audit.language_model",
    "audit_outputs": "audit.outputs",
    "audit_score_table": "audit.scores",
    "audit_scores": "audit.scores",
    "clinical_notes": "data.synthetic",
    "finetune": "tuning",
    "keygen": "signing.keys",
    "register_attack": "attacks.catalogue",
    "register_augmentation": "models.queries",
    "register_dataset": "data.datasets",
    "register_method": "llm.methods",
    "register_model": "models.architectures",
    "register_prepared": "llm.methods",
    "register_trainer": "models.training",
    "run_detection": "detect.run",
    "run_game": "games.run",
    "verify_bundle": "verify.bundle",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    """Import a public name on first use, so that importing the package costs nothing."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
