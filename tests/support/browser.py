"""Headless Chromium, which talks to nothing but the page that it is given."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PHONE, TELEVISION = (390, 844), (1920, 1080)
FLAGS = """headless disable-gpu disable-quic no-first-run disable-background-networking
    disable-component-update disable-sync disable-dev-shm-usage no-proxy-server""".split()


class Browser(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(f"--{flag}")
        options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def show(self, url, size):
        metrics = {
            "width": size[0],
            "height": size[1],
            "deviceScaleFactor": 1,
            "mobile": size == PHONE,
        }
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.get(url)

    def ask(self, expression):
        return self.execute_script(f"return {expression}")

    def text(self):
        """What is displayed."""
        return self.ask("document.body && !document.body.hidden ? document.body.innerText : ''")

    def rows(self):
        """The name and score of each row that is wholly on the screen."""
        return self.ask(
            """[...document.querySelectorAll('li')].filter((row) => {
                const box = row.getBoundingClientRect();
                const list = row.parentNode.getBoundingClientRect();
                return box.height > 0 && box.bottom <= Math.min(innerHeight, list.bottom) + 1;
            }).map((row) => [row.querySelector('.name').textContent,
                             +row.querySelector('.score').textContent])"""
        )

    def click(self, selector):
        self.find_element("css selector", selector).click()
