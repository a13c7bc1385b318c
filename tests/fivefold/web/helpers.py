import re


def token_on(client, path):
    found = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)
    return {"csrfmiddlewaretoken": found[1]}
