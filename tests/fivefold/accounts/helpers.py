import re
from urllib.parse import urlsplit

from django.test import Client

from tests.steps import PASSWORD


def paths_in(text):
    return [urlsplit(url).path for url in re.findall(r"https?://[^\s<\"]+", text)]


def who(client):
    return client.get("/api/v1/account/").json().get("email")


def sign_in(email, password=PASSWORD, **fields):
    client = Client()
    client.reply = client.post("/accounts/login/", {"login": email, "password": password, **fields})
    return client


def give_password(client):
    client.user.set_password(PASSWORD)
    client.user.save()
    client.force_login(client.user)


def squat(join_link, email):
    """Join with any address, as a site without mail allows."""
    client = Client()
    client.reply = client.post(join_link.path, {"email": email, "password": PASSWORD})
    return client


def links_for(staff, *users):
    """The sign-in links that the admin gives this member of staff."""
    ids = [enrolment.pk for user in users for enrolment in user.enrolments.all()]
    form = {"action": "get_links", "_selected_action": ids}
    page = staff.post("/admin/courses/enrolment/", form).text
    return re.findall(r"/accounts/password/link/[\w-]+/", page)
