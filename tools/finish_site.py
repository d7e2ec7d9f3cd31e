"""Finish the built site in _docs/: add what depends on its address, and check every link.

The address is `repository` in settings.ini. While that is empty, there are no badges.
"""

import re
import sys
from configparser import ConfigParser
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

SITE = Path("_docs")


def add_colab(repository: str) -> None:
    """Publish each tutorial with the package's address filled in, and link its page to it."""
    for notebook in Path("nbs/tutorials").glob("*.ipynb"):
        source = f'SOURCE = \\"git+https://github.com/{repository}\\"'
        copy = SITE / "tutorials" / notebook.name
        copy.write_text(notebook.read_text("utf-8").replace('SOURCE = \\"\\"', source), "utf-8")
        address = f"https://colab.research.google.com/github/{repository}/blob/gh-pages/tutorials"
        badge = f'<a class="btn btn-primary" href="{address}/{copy.name}">Open in Colab</a>'
        page = copy.with_name(f"{notebook.stem[3:]}.html")  # nbdev drops the number.
        html = page.read_text("utf-8")
        page.write_text(html.replace("</h1>\n", f"</h1>\n<p>{badge}</p>\n", 1), "utf-8")


def drop_widget_scripts() -> None:
    """Quarto loads these from the web for any HTML output, and none of ours needs them."""
    for page in SITE.rglob("*.html"):
        html = page.read_text("utf-8")
        page.write_text(re.sub(r"(?m)^<script.*(jquery|requirejs).*</script>$", "", html), "utf-8")


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str] = {""}
        self.links: list[tuple[str, str]] = []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.ids |= {value for name, value in attrs if name == "id" and value}
        self.links += [(tag, value) for name, value in attrs if name in ("href", "src") and value]


def faults() -> list[str]:
    """Links that lead nowhere, and anything that a page would load from another site."""
    pages, found = {path.resolve(): Page(path) for path in SITE.rglob("*.html")}, []
    for path, page in pages.items():
        for tag, link in page.links:
            parts = urlsplit(link)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            if parts.scheme or parts.netloc:
                broken = tag != "a" and parts.scheme != "data"
            else:
                broken = not target.exists() or (
                    target in pages and unquote(parts.fragment) not in pages[target].ids
                )
            if broken:
                found.append(f"{path.relative_to(SITE.resolve())}: {link}")
    return found + [
        f"{x}: loads a web font"
        for x in SITE.rglob("*.css")
        if "googleapis" in x.read_text("utf-8")
    ]


if __name__ == "__main__":
    drop_widget_scripts()
    settings = ConfigParser()
    settings.read("settings.ini", encoding="utf-8")
    if repository := settings["DEFAULT"]["repository"]:
        add_colab(repository)
    sys.exit(
        "\n".join(faults()) or print(f"{len(list(SITE.rglob('*.html')))} pages, no broken link")
    )
