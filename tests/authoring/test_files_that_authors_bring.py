import io

import nbformat
import openpyxl
import pytest
from nbformat import v4

from courses import queries
from courses.models import Check, DataSet, Lesson
from fivefold import card_sheets, data_tables
from fivefold.spreadsheets import SpreadsheetError
from tests.authoring.forms import add, file, save
from tests.steps import work_off

CLEAN = b"name,height,income\nAda,1.7,1200.5\nBo,,-3\n"


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeffSurvey;;\r\n\r\nname;height;income\r\nAda;1,7;1.200,5\r\n;;\r\nBo;;−3\r\n".encode(),
        b'name,height,income\nAda,1.7,"1,200.5"\nBo,,-3',
        workbook(["Survey"], ["name", "height", "income"], ["Ada", 1.7, 1200.5], ["Bo", None, -3]),
    ],
    ids=["clean", "european", "thousands", "workbook"],
)
def test_a_table_as_people_save_it_is_stored_as_the_clean_one(content):
    assert data_tables.tidy(content).content == CLEAN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a;b\nx;1,411", "Row 2: “1,411” in b could be 1411 or 1.411"),
        (b"a,b\n1,2\n3,4\n5,6,7", "Row 4 has 3 cells"),
        (b"a,a\n1,2", "two columns"),
        (b"1,2\n3,4", "only numbers"),
        (b"a,b", "rows below"),
    ],
)
def test_a_faulty_table_names_its_row(content, cause):
    with pytest.raises(SpreadsheetError, match=cause):
        data_tables.tidy(content)


def test_rows_that_are_no_data_are_left_out_and_named():
    table = data_tables.tidy(b"who,cm,kg\n,(cm),(kg)\nA,170,60\nB,180,70\nTotal,350,130")
    assert table.content == b"who,cm,kg\nA,170,60\nB,180,70\n"
    assert [note[:5] for note in table.notes] == ["Row 2", "Row 5"]
    (note,) = data_tables.tidy(b"cm\n" + b"170\n" * 10 + b"#DIV/0!").notes
    assert note.startswith("Row 12: “#DIV/0!” is no number")


def test_a_note_below_a_table_is_left_out_but_a_last_row_without_values_is_kept():
    clean = b"who,cm\nAda Byron,170\nBo,180\n"
    table = data_tables.tidy(clean + b"Total,350\n\nSource: a survey\nExported on 2 May\n")
    assert table.content == clean
    assert [note[:5] for note in table.notes] == ["Row 6", "Row 7", "Row 4"]
    assert data_tables.tidy(clean + b"Cy Young,\n").content == clean + b"Cy Young,\n"


def test_a_workbooks_own_numbers_are_never_taken_for_thousands():
    sheet = workbook(["typed", "number"], ["1,5", 1.234])
    assert data_tables.tidy(sheet).content == b"typed,number\n1.5,1.234\n"


def test_the_decimal_mark_settles_what_is_ambiguous():
    assert data_tables.tidy(b"a;b\nx;1,411", ",").content == b"a,b\nx,1.411\n"


def test_a_notebook_that_reads_a_url_works_once_it_reads_an_upload(instructor, lesson):
    url = "http://127.0.0.1:9/ages.csv"
    cells = [
        v4.new_markdown_cell("# Ages\nAn opening.\n# Reading"),
        v4.new_code_cell(f"%matplotlib inline\nimport pandas as pd\nages = pd.read_csv('{url}')"),
        v4.new_code_cell("# ```\nprint(ages.age.mean())"),
    ]
    notebook = file("a.ipynb", nbformat.writes(v4.new_notebook(cells=cells)))
    assert f"Cell 2 reads {url}" in add(instructor, "lesson", notebook=notebook).text
    new = Lesson.objects.get(title="Ages")
    save(instructor, new, _publish="")
    work_off()
    assert "Upload the file as a data set" in Check.objects.get().problems[0]
    upload = {"credit": "Ours.", "file": file("ages.xlsx", workbook(["age"], [40], [43]))}
    assert "Read as 2 rows and 1 column" in add(instructor, "dataset", **upload).text
    data = DataSet.objects.get(name="ages.csv")
    save(
        instructor, new, body=new.body.replace(url, "data/ages.csv"), data_sets=data.pk, _publish=""
    )
    work_off()
    new.refresh_from_db()
    assert queries.day_built(new.published_id).outputs[1].stdout == "41.5\n"
    assert "in use" in instructor.post(f"/admin/courses/dataset/{data.pk}/delete/").text


def test_a_bad_upload_changes_nothing(instructor, lesson):
    assert "as a notebook" in add(instructor, "lesson", notebook=file("a.ipynb", "{")).text
    upload = {"credit": "Ours.", "name": "../a.csv", "file": file("a.csv", CLEAN)}
    assert "Use letters" in add(instructor, "dataset", **upload).text
    assert Lesson.objects.count() == 2 and not DataSet.objects.exists()


def test_cards_are_imported_once_or_not_at_all(instructor, lesson):
    def bring(content):
        upload = {"lesson": lesson.pk, "file": file("cards.csv", content)}
        return instructor.post("/admin/courses/card/import/", upload, follow=True).text

    before = lesson.cards.count()
    assert "Row 3: it has no back" in bring("Front,Back\nA?,a\nB?,")
    assert lesson.cards.count() == before
    assert "2 new, 0 changed" in bring("Front,Back\nA?,a\nIt is ==b==.,")
    assert "0 new, 1 changed" in bring("Week 1\n\nANSWER;Question\nnew;A?\n;It is ==b==.")
    assert lesson.cards.count() == before + 2


def test_cards_from_a_workbook_are_those_from_text():
    sheet = workbook(["Front", "Back"], ["Half?", 0.5])
    assert card_sheets.read(sheet) == card_sheets.read(b"front\tback\r\nHalf?\t0.5")
