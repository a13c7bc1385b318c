"""Fill in the admin's forms as a browser would."""

from django.core.files.uploadedfile import SimpleUploadedFile

from fivefold.admin.authoring.publication import edit_url


def fields_of(page):
    forms = [page.context["adminform"].form]
    for inline in page.context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    values = {field.html_name: field.value() for form in forms for field in form}
    values["stamp"] = page.context.get("stamp", "")
    return {name: v for name, v in values.items() if v is not None and v is not False}


def opened(client, row):
    return fields_of(client.get(edit_url(row)))


def save(client, row, **changes):
    reply = client.post(edit_url(row), opened(client, row) | changes)
    assert reply.status_code == 302, reply.context["errors"]
    row.refresh_from_db()


def add(client, kind, /, **fields):
    path = f"/admin/courses/{kind}/add/"
    return client.post(path, fields_of(client.get(path)) | fields, follow=True)


def list_url(row):
    return f"/admin/courses/{row._meta.model_name}/"


def copy(client, *rows, **choice):
    chosen = {"action": "copy", "_selected_action": [row.pk for row in rows]}
    return client.post(list_url(rows[0]), chosen | choice, follow=True)


def arrange(client, places, by="position"):
    fields = {"form-TOTAL_FORMS": len(places), "form-INITIAL_FORMS": len(places), "_save": ""}
    for n, (row, place) in enumerate(places.items()):
        fields |= {f"form-{n}-id": row.pk, f"form-{n}-{by}": place}
    client.post(list_url(row), fields)


def file(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def write_out(files, root):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root
