"""A real `referee serve`, and devices that talk to it."""

import http.client
import json
import subprocess
import sys
from urllib.parse import urlencode, urlsplit

PHONE = {"width": 360, "height": 640}


class Server:
    def __init__(self, *arguments):
        self.arguments = arguments
        self.start()

    def start(self):
        command = [sys.executable, "-m", "referee", "serve", "--no-open", *map(str, self.arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, encoding="utf-8", **pipes)
        self.address = self.process.stdout.readline().strip()

    def kill(self):
        """Returns what it wrote to stderr."""
        self.process.kill()
        return self.process.communicate()[1]

    def request(self, path, body=None, headers=None):
        """`path` is relative to the address, unless it begins with a slash."""
        parts = urlsplit(self.address)
        connection = http.client.HTTPConnection(parts.netloc, timeout=60)
        sent = {"Content-Type": "application/json", **(headers or {})}
        target = path if path.startswith("/") else parts.path + path
        connection.request("GET" if body is None else "POST", target, body, sent)
        response = connection.getresponse()
        response.content = response.read()
        connection.close()
        return response

    def get(self, path, **query):
        return json.loads(self.request(f"{path}?{urlencode(query)}").content)

    def do(self, action, **values):
        body = json.dumps({"version": self.get("state")["version"], **values})
        return json.loads(self.request(f"do/{action}", body).content)


class Phone:
    """A page in a browser of its own."""

    def __init__(self, browser, address, **options):
        settings = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", **options}
        self.page = browser.new_context(**settings).new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)

    def tap(self, *words):
        for word in words:
            self.answered(self.page.locator(f"[data-tap={json.dumps(word)}]").last.click)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def answered(self, action):
        """Do something that goes to the server, and wait until the page has drawn the answer."""
        with self.page.expect_response(lambda response: "/do/" in response.url):
            action()
        self.page.wait_for_selector("body:not([data-busy])")

    def offered(self):
        return self.page.eval_on_selector_all("[data-tap]", "all => all.map(b => b.dataset.tap)")

    def announcement(self, server):
        """What a screen reader should be told of the game as it stands."""
        language = self.page.evaluate("navigator.language")[:2]
        reply = server.get("state", lang=language)["game"]["reply"]
        told = [text for one in reply["news"] for text in one["said"] + one["chores"]]
        return " ".join(told + reply["question"])
