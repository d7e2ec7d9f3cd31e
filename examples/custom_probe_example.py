"""A probe of your own: a membership attack that divides the loss by the compressed size.

privmeter run --member notes.jsonl --plugin examples/custom_probe_example.py --probes zlib_mia
"""

from collections.abc import Mapping
from typing import Any

from privmeter_nb.probes import Probe, ProbeResult, RunContext, register


@register
class ZlibMembership(Probe):
    name = "zlib_mia"
    scope = "per_seed"
    hypothesis = "Members have a lower loss than non-members, for their compressed size."

    def rule(self, cfg: Mapping[str, Any]) -> str:
        return "SIGNAL if every seed's 95% interval for the AUC is above 0.5, else INCONCLUSIVE."

    def measure(self, ctx: RunContext) -> dict[str, float]:
        members, nonmembers = ctx.corpus["members"], ctx.corpus["nonmembers"]
        labels = [1] * len(members) + [0] * len(nonmembers)
        texts = [record["text"] for record in members + nonmembers]
        scores = [-x["zlib_ratio"] for x in ctx.engine.score_texts(ctx.model, ctx.tok, texts)]
        _, low, _ = ctx.engine.bootstrap_auc_ci(labels, scores, ctx.cfg["bootstrap"], ctx.seed)
        return {"auc": ctx.engine.roc_auc(labels, scores), "low": low}

    def decide(self, measurements: list[Any], prereg: Mapping[str, Any]) -> ProbeResult:
        decision = "SIGNAL" if all(x["low"] > 0.5 for x in measurements) else "INCONCLUSIVE"
        aggregate = {"per_seed_auc": [x["auc"] for x in measurements]}
        return ProbeResult(
            self.name,
            self.scope,
            self.hypothesis,
            prereg["rule"],
            decision,
            aggregate,
            measurements,
        )
