"""The operator's page, worked as a person would: by what its buttons and fields say."""

import json

from selenium.common.exceptions import WebDriverException

from browser import PHONE
from waiting import wait_until

FIND = """const [selector, words] = arguments;
    const open = [...document.querySelectorAll('dialog[open]')];
return [...(open.pop() || document).querySelectorAll(selector)].find(
    (each) => each.checkVisibility() && each.innerText.trim().startsWith(words));"""


class OperatorPage:
    def __init__(self, browser, link, downloads):
        self.browser, self.downloads = browser, downloads
        allow = {"behavior": "allow", "downloadPath": str(downloads)}
        browser.execute_cdp_cmd("Browser.setDownloadBehavior", allow)
        browser.show(link, PHONE)
        browser.await_text("Latest rounds")

    def find(self, selector, words):
        return wait_until(lambda: self.browser.execute_script(FIND, selector, words), repr(words))

    def tap(self, words):
        """A list may be drawn again under the finger."""

        def tapped():
            try:
                found = self.find("a, button", words)
                self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
                return found.click() is None
            except WebDriverException:
                return False

        wait_until(tapped, f"a tap on {words!r}")

    def field(self, label):
        return self.find("label", label).find_element("css selector", "input, select")

    def type(self, label, text):
        self.field(label).clear()
        self.field(label).send_keys(str(text))

    def pick(self, label, value):
        """From the phone's own chooser of times or colours, which is no part of the page."""
        self.browser.execute_script(
            f"arguments[0].value = {json.dumps(value)};"
            "arguments[0].dispatchEvent(new Event('change', {bubbles: true}))",
            self.field(label),
        )

    def question(self):
        wait_until(lambda: self.browser.count("#question[open]"), "a question")
        return self.browser.ask("document.querySelector('#question').innerText")

    def agree(self):
        """Returns what it agreed to."""
        says = self.question()
        assert "Go ahead?" in says, says
        self.browser.ask("document.querySelector('#toast').replaceChildren()")
        self.tap("Yes, do it")
        wait_until(lambda: "Done" in self.browser.text().split("\n"), f"the end of {says!r}", 90)
        return says

    def await_screens(self):
        drawn = "[...document.images].filter((each) => each.complete && each.naturalWidth).length"
        wait_until(lambda: self.browser.ask(drawn) == 4, "the screens", 180)

    def check_ticket(self, code, words):
        self.type("A player's ticket", code)
        self.tap("Check")
        self.browser.await_text(words)

    def download(self, words, name):
        self.tap(words)
        wait_until((self.downloads / name).exists, name)
        return self.downloads / name
