"""Hands the version, requirements and scripts in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

config = ConfigParser()
config.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = config["DEFAULT"]

setup(
    version=settings["version"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        name: value.split() for name, value in config["extras"].items() if name not in settings
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
