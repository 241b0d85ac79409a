"""What `run.py` says when its set-up fails."""

import platform

import pytest

import run

HERE = "Python 3.19.0 on Linux aarch64"


@pytest.mark.parametrize(
    ("output", "sentence"),
    [
        (
            "WARNING: Retrying (Retry(total=0)) after connection broken by 'NameResolutionError()': /simple/cffi/\n"
            "ERROR: No matching distribution found for cffi==2.1.1\n",
            "The package index cannot be reached: the first run needs the internet.",
        ),
        (
            "ERROR: No matching distribution found for pyside6-essentials==6.12.1\r\n",
            f"LAN Words needs pyside6-essentials==6.12.1, which does not exist for {HERE}.",
        ),
        (
            "  ERROR: Failed building wheel for dawg2\r\nFailed to build dawg2\r\nerror: failed-wheel-build\r\n",
            f"For {HERE}, dawg2 must be compiled, which failed: install a C++ compiler.",
        ),
        (
            "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device\n",
            f"The packages that LAN Words needs could not be installed for {HERE}: "
            "Could not install packages due to an OSError: [Errno 28] No space left on device",
        ),
    ],
)
def test_one_sentence_names_the_cause(monkeypatch, output, sentence):
    for fact, value in {"python_version": "3.19.0", "system": "Linux", "machine": "aarch64"}.items():
        monkeypatch.setattr(platform, fact, lambda value=value: value)
    assert run.why_not_installed(output) == sentence
