"""Does this model give away its training data, and can I prove the answer?"""

from privmeter_nb.runtime.lazy import hand_on

__getattr__, __dir__ = hand_on(
    __name__,
    {
        "attacks.catalogue": "register_attack",
        "audit.classifier": "audit_classifier",
        "audit.language_model": "audit_language_model audit_suspects",
        "audit.outputs": "audit_outputs",
        "audit.scores": "audit_score_table audit_scores",
        "compare": "compare_bundles",
        "data.datasets": "register_dataset",
        "data.synthetic": "clinical_notes",
        "detect.run": "run_detection",
        "games.run": "run_game",
        "llm.methods": "register_method register_prepared",
        "llm.recipe": "Recipe",
        "models.architectures": "register_model",
        "models.queries": "register_augmentation",
        "models.training": "register_trainer",
        "report.result": "Result",
        "runtime.cluster": "on_ray",
        "runtime.errors": "InputError",
        "runtime.workspace": "work_in",
        "signing.keys": "keygen",
        "stats.verdict": "Tolerance",
        "study.run": "run_study",
        "tuning": "finetune",
        "verify.bundle": "verify_bundle",
    },
)
