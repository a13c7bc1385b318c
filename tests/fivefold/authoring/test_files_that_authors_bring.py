import nbformat
from nbformat import v4

from courses import queries
from courses.models import Check, DataSet, Lesson
from tests.fivefold.authoring.forms import add, file, save
from tests.steps import work_off

CLEAN = b"name,height,income\nAda,1.7,1200.5\nBo,,-3\n"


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
    upload = {"credit": "Ours.", "file": file("ages.csv", "age\n40\n43\n")}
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
    assert "Give it a name" in add(instructor, "dataset", **upload).text
    assert Lesson.objects.count() == 2 and not DataSet.objects.exists()
