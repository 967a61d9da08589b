"""Firefox and WebKit, through Selenium, because Playwright drives only its own builds of them."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
# Every driver is named, so Selenium has nothing to fetch. These forbid it all the same.
OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "localhost,127.0.0.1"}


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


@contextmanager
def dead_end():
    """A port of our own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with dead_end() as port:
        # Firefox calls its makers by itself. It never takes a proxy to reach this machine.
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        proxy |= {"http": "127.0.0.1", "http_port": port, "ssl": "127.0.0.1", "ssl_port": port}
        for name, value in proxy.items():
            options.set_preference(f"network.proxy.{name}", value)
        options.set_preference("network.dns.disabled", True)
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.1)

    def __call__(self, selector):
        """The first element to match, once there is one."""
        return self.wait.until(lambda page: page.find_element(By.CSS_SELECTOR, selector), selector)

    def visit(self, address):
        self.driver.get(address)
        self.wait_until_loaded()

    def wait_until_loaded(self):
        # WebKit's driver can return before the page's modules have run.
        self.wait.until(
            lambda page: page.execute_script("return document.readyState == 'complete'")
        )

    def press(self, selector):
        element = self(f"{selector}:enabled")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def play(self, selector):
        """Press a button, and wait for the new board that it brings."""
        self.driver.execute_script("arguments[0].dataset.old = ''", self("#place"))
        self.press(selector)
        self("#place:not([data-old])")

    def expect_verdict(self, expected):
        ends = ("match", "mismatch", "consistent", "not-checked")
        line = self(", ".join(f"[data-verdict={status}]" for status in ends))
        assert line.get_attribute("data-verdict") == expected, line.get_attribute("textContent")
