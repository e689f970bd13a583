"""Firefox and WebKit as the system packages them, under Selenium, on a display of their own.

Selenium is given each driver's path, so it looks for nothing online and sends no statistics.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver


def installed(program):
    folders = [os.environ["PATH"], str(Path(sys.prefix) / "conda" / "bin")]
    path = shutil.which(program, path=os.pathsep.join(folders))
    assert path, f"{program} is missing: `make test-full` installs it"
    return path


@contextmanager
def virtual_display():
    """Gives the environment for a program that is to use it."""
    screen = ["-screen", "0", "900x800x24"]
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = f":{int(xvfb.stdout.readline())}"
            yield {**os.environ, "DISPLAY": display, "LANG": "C.UTF-8", "LANGUAGE": "en"}
        finally:
            xvfb.terminate()


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.set_preference("webgl.force-enabled", True)  # though there is no GPU
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(installed("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    [program] = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))[-1:]
    options.binary_location = str(program)
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options=options, service=service)
