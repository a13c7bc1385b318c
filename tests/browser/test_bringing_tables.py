from playwright.sync_api import expect

from tests.browser.helpers import serious_findings


def choose(page, name, text):
    upload = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(upload)


def test_an_instructor_names_a_rosters_columns_and_converts_a_table(site, owner):
    page = owner
    page.goto(f"{site.url}/admin/courses/enrolment/?class=default")
    page.get_by_role("link", name="Add students").click()
    choose(page, "grades.csv", "Etunimi,Sukunimi,Osoite,Tila\nAda,Byron,ada@example.org,Läsnä\n")
    expect(page.get_by_label("Choose file to upload")).to_have_value("grades.csv")
    expect(page.get_by_label("Domain of Canvas logins")).to_have_value("")
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Etunimi").select_option("First name")
    page.get_by_label("Sukunimi").select_option("Last name")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import and list the links").click()
    expect(page.get_by_role("cell", name="Ada Byron", exact=True)).to_be_visible()

    page.goto(f"{site.url}/admin/courses/dataset/add/")
    choose(
        page,
        "Häuser 2024.csv",
        "Häuser\nOrt;Preis;Zahl\nUlm;1,5;1.200\nJena;2,25;900\nSumme;3,75;2.100\n",
    )
    expect(page.get_by_label("Name")).to_have_value("")
    page.get_by_label("Credit").fill("Ours.")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Preview a conversion").click()
    page.get_by_label("Rows to leave out").fill("1, 5")
    page.get_by_label("Zahl").select_option("Numbers: 1.200 is 1200 (decimal comma)")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.get_by_text("Row 5 is left out: “Summe 3,75 2.100”.")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("button", name="Convert").click()
    expect(page.get_by_text('pd.read_csv("data/Häuser 2024.csv")')).to_be_visible()
    expect(page.get_by_role("cell", name="1200 · 900")).to_be_visible()
