"""Headless Chromium, which talks to nothing but the page that it is given."""

import io
import os
import shutil

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from venue import ROOT
from waiting import wait_until

PHONE, PHONE_ON_ITS_SIDE = (390, 844), (844, 390)
TELEVISION, UPRIGHT = (1920, 1080), (1080, 1920)
FLAGS = """headless disable-gpu disable-quic no-first-run disable-background-networking
    disable-component-update disable-sync disable-dev-shm-usage no-proxy-server""".split()

SPILT = """[...document.body.querySelectorAll('*')].filter((each) => {
    const box = each.getBoundingClientRect(), row = each.parentNode.closest('li');
    const home = row ? row.getBoundingClientRect() : {right: innerWidth, bottom: Infinity};
    const wider = each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0;
    return box.width > 0 && (wider || box.right > home.right + 1 || box.bottom > home.bottom + 2);
}).map((each) => each.outerHTML.slice(0, 80))"""


class Browser(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(f"--{flag}")
        options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        options.accept_insecure_certs = True  # as the operator does, at the browser's question
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def resize(self, size):
        metrics = {
            "width": size[0],
            "height": size[1],
            "deviceScaleFactor": 1,
            "mobile": min(size) < 500,
        }
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def show(self, url, size):
        self.resize(size)
        self.get(url)

    def ask(self, expression):
        return self.execute_script(f"return {expression}")

    def text(self):
        """What is displayed."""
        return self.ask("document.body ? document.body.innerText : ''")

    def await_text(self, words, shown=True, seconds=30):
        wait_until(lambda: (words in self.text()) == shown, f"{words!r} shown: {shown}", seconds)

    def count(self, selector):
        return self.ask(f"document.querySelectorAll({selector!r}).length")

    def box(self, selector):
        return self.ask(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def rows(self, selector="ol li"):
        """The name and score of each row that is wholly on the screen."""
        return self.ask(
            f"[...document.querySelectorAll({selector!r})]"
            + """.filter((row) => {
                const box = row.getBoundingClientRect();
                return box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1;
            }).map((row) => [row.querySelector('.name').textContent,
                             +row.querySelector('.score').textContent])"""
        )

    def names(self, selector="ol li"):
        return [name for name, _ in self.rows(selector)]

    def look(self, name=None):
        picture = Image.open(io.BytesIO(self.get_screenshot_as_png())).convert("RGB")
        if name:
            (ROOT / "build/pages").mkdir(exist_ok=True)
            picture.save(ROOT / f"build/pages/{name}-{picture.width}.png")
        return picture

    def inspect(self, name):
        """No text is cut or spills out of its row, and axe-core finds nothing. Keeps a picture."""
        wait_until(lambda: self.ask("document.fonts.status") == "loaded", "the font")
        picture = self.look(name)
        assert not self.ask(SPILT), self.ask(SPILT)
        self.execute_script((ROOT / "build/npm/node_modules/axe-core/axe.min.js").read_text())
        report = self.execute_async_script("axe.run({preload: false}).then(arguments[0])")
        found = report["violations"]
        assert not found, [(each["id"], each["nodes"][0]) for each in found]
        return picture

    def click(self, selector):
        self.find_element("css selector", selector).click()
