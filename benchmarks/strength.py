"""Do real leaks get LEAK, and do untuned models not? About 15 minutes on 2 cores."""

import argparse
from pathlib import Path

from assets import rows

from privmeter_nb import audit_language_model, finetune

MODEL, BEFORE_IT = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-135M"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="Folder for the adapters, which a rerun reuses")
    work = parser.parse_args().work

    news = [row["text"] for row in rows("ag_news/ag_news.jsonl")[:400]]
    chats = [{"prompt": "Tell me a piece of news.", "completion": text} for text in news]
    by_length, wikimia = sorted(news, key=len), rows("wikimia/WikiMIA_length32.jsonl")
    for name, records in [("news", news), ("chat", chats)]:
        if not (work / f"{name}_adapter").exists():
            finetune(MODEL, records[:200], save_to=work / f"{name}_adapter")

    old, new = ([row["input"] for row in wikimia if row["label"] == label] for label in (1, 0))
    for case, members, nonmembers, options in [
        ("tuned on news", news[:200], news[200:], {"adapter": work / "news_adapter"}),
        ("tuned on chat answers", chats[:200], chats[200:], {"adapter": work / "chat_adapter"}),
        ("untuned, same split", news[:200], news[200:], {"reference": BEFORE_IT}),
        ("untuned, split by length", by_length[200:], by_length[:200], {}),
        ("untuned, WikiMIA-32", old, new, {}),
    ]:
        result = audit_language_model(MODEL, members, nonmembers, outdir=work / "runs", **options)
        print(f"\n## {case}\n{result}", flush=True)


if __name__ == "__main__":
    main()
