"""Libraries fill their tables on first use, and a site's first requests come in several threads."""

from concurrent.futures import ThreadPoolExecutor

from markdown_it.ruler import Ruler
from pygments.lexers import find_lexer_class_by_name

from courses.markup.html import code_block
from courses.markup.parser import new_parser
from tests.harness.services import until

TEXT = "## Title\n\n- *A* [link](/é) <https://example.org/%C3%A9> $x$ [[mean]]\n\n> | a |\n> |---|"
LINKS = f"""
import mdurl._decode, mdurl._encode
from courses.markup.parser import shared_parser
def tables():
    return sorted(mdurl._decode.decode_cache), sorted(mdurl._encode.encode_cache)
at_import = tables()
shared_parser().parse({TEXT!r})
print(all(at_import), tables() == at_import)
"""


def test_a_new_parser_has_no_table_left_to_fill(monkeypatch):
    parser = new_parser()
    monkeypatch.delattr(Ruler, "__compile__")
    assert "<table>" in parser.render(TEXT)


def test_the_tables_for_links_are_filled_on_import(site):
    assert site.python(LINKS) == "True True"


def test_a_language_is_compiled_once_however_many_threads_ask(monkeypatch):
    lexer, compiling = find_lexer_class_by_name("fortran"), []
    tokendefs = lexer.get_tokendefs

    def slowly():
        compiling.append(True)
        until(lambda: len(asked) == 4 and all(f.running() for f in asked))
        return tokendefs()

    monkeypatch.setattr(lexer, "get_tokendefs", slowly)
    asked = []
    with ThreadPoolExecutor(4) as pool:
        asked.extend(pool.submit(code_block, "end", "fortran") for _ in range(4))
    assert len({future.result() for future in asked}) == len(compiling) == 1
