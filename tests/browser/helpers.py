from pathlib import Path

from axe_playwright_python.sync_playwright import Axe


def serious_findings(page):
    """What axe rates serious or critical under WCAG 2.2 AA."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = Axe().run(page, options={"runOnly": tags}).response["violations"]
    serious = (finding for finding in found if finding["impact"] in ("serious", "critical"))
    return [(finding["id"], [node["target"] for node in finding["nodes"]]) for finding in serious]


STYLES = Path(__file__).parents[2] / "courses/static/fivefold"


def show(page, html):
    page.set_viewport_size({"width": 360, "height": 400})
    page.set_content(html)
    for name in ("site.css", "prose.css"):
        page.add_style_tag(path=STYLES / name)
