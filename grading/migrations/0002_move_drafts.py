from django.db import migrations

MOVE = """
    INSERT INTO courses_userdraft (user_id, subject, text, base, revision, saved_at)
    SELECT draft.user_id, 'lab:' || lab.slug, draft.text, '', draft.revision, draft.saved_at
    FROM grading_labdraft draft JOIN courses_lab lab ON lab.id = draft.lab_id
"""


class Migration(migrations.Migration):
    dependencies = [("grading", "0001_initial"), ("courses", "0004_user_drafts")]

    operations = [migrations.RunSQL(MOVE), migrations.DeleteModel("LabDraft")]
