from tests.browser.helpers import show


def test_only_a_table_with_more_to_see_is_shaded(page):
    def picture(columns):
        cells = "<td>" + "&nbsp;" * 30
        show(page, f'<div class="panel"><div class="scroll"><table><tr>{cells * columns}')
        # Not the whole page: Chromium smooths the panel's corners differently from paint to paint.
        scroller = page.locator(".scroll")
        shaded = scroller.screenshot()
        page.add_style_tag(content=".scroll { --shade: transparent; }")
        return shaded, scroller.screenshot()

    shaded, bare = picture(columns=1)
    assert shaded == bare
    shaded, bare = picture(columns=5)
    assert shaded != bare


def test_a_figure_is_dimmed_only_in_the_dark(page):
    show(page, '<div class="prose"><img alt="A figure"></div>')
    for scheme, dimmed in (("dark", True), ("light", False)):
        page.emulate_media(color_scheme=scheme)
        applied = page.locator("img").evaluate("(img) => getComputedStyle(img).filter")
        assert applied.startswith("brightness") == dimmed
