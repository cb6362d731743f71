"""Asks catchcourt-admin what its page would."""

import http.client
import io
import json
import ssl
from urllib.parse import urlencode

from PIL import Image


def picture(colour, size=(300, 200), kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return file.getvalue()


class Phone:
    def __init__(self, cabinet):
        self.cabinet, self.cookie = cabinet, ""

    def connect(self):
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        port = self.cabinet.admin_port
        return http.client.HTTPSConnection("127.0.0.1", port, timeout=60, context=trusting)

    def ask(self, method, path, body=None, **headers):
        connection = self.connect()
        headers = {"Cookie": self.cookie, "Content-Type": "application/json"} | {
            name.replace("_", "-"): value for name, value in headers.items()
        }
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def open(self, link):
        response = self.ask("GET", link[link.index("/pair"):])
        self.cookie = response.getheader("Set-Cookie", self.cookie).split(";")[0]
        return response

    def pair(self):
        assert self.open(self.cabinet.pairing_link()).status == 200
        return self

    def get(self, path, **query):
        response = self.ask("GET", f"{path}?{urlencode(query)}")
        assert response.status == 200, response.body
        return json.loads(response.body) if path.endswith(".json") else response.body

    def post(self, path, **details):
        response = self.ask("POST", path, json.dumps(details))
        assert response.status == 200, response.body
        return json.loads(response.body)

    def change(self, path, **details):
        """Agrees to whatever it says that it will do, and returns that."""
        first = self.post(path, **details)
        assert not first["done"] and self.post(path, **details, agreed=first["says"])["done"]
        return first["says"]

    def refusal(self, path, **details):
        response = self.ask("POST", path, json.dumps(details))
        assert response.status == 422, response.body
        return response.body.decode()

    def upload(self, name, number, content, kind="image/png"):
        return self.ask("POST", f"/upload?set={name}&number={number}", content, Content_Type=kind)
