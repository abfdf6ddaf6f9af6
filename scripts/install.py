"""Installs this checkout into the running Python's environment, for the Makefile: install.py [EXTRA]

uv takes a fraction of pip's time, but does not read pip's configuration. So pip's settings are translated for it,
and pip does the job if one of them has no translation, or if uv fails.
"""

import ast
import os
import subprocess
import sys

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
PIP_INSTALL = [*PIP, "install", "--constraint", "constraints.txt"]

UV_VARIABLES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "constraint": "UV_CONSTRAINT",
    "cert": "SSL_CERT_FILE",
}
# These change neither what is installed nor where it comes from.
IGNORED = {
    "break-system-packages", "cache-dir", "config-file", "default-timeout", "disable-pip-version-check",
    "no-cache-dir", "no-input", "progress-bar", "quiet", "require-virtualenv", "retries", "root-user-action",
    "timeout",
}  # fmt: skip


def pip_settings() -> dict[str, str]:
    """What `pip install` would use, from its files and its environment variables."""
    listing = subprocess.check_output([*PIP, "config", "list"], env=os.environ | {"PIP_QUIET": "0"}, text=True)
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}, ":env:": {}}
    for line in listing.splitlines():
        key, _, value = line.partition("=")
        section, _, name = key.partition(".")
        if section in sections:
            sections[section][name] = ast.literal_eval(value)
    return sections["global"] | sections["install"] | sections[":env:"]


def uv_variables(settings: dict[str, str]) -> dict[str, str] | None:
    """The environment in which uv follows pip's settings, or None if it cannot follow them all."""
    if settings.keys() - UV_VARIABLES.keys() - IGNORED:
        return None
    variables = {"UV_INDEX_STRATEGY": "unsafe-best-match"}  # pip's rule: the best version in any of the indexes
    for name in settings.keys() & UV_VARIABLES.keys():
        separator = "," if name == "find-links" else " "
        variables[UV_VARIABLES[name]] = separator.join(settings[name].split())
    variables["UV_CONSTRAINT"] = f"constraints.txt {variables.get('UV_CONSTRAINT', '')}".strip()
    return variables


def install_with_uv(extra: str, variables: dict[str, str]) -> bool:
    if subprocess.run([*PIP_INSTALL, "--quiet", "uv"]).returncode:
        return False
    command = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable, "--editable", target(extra)]
    if extra:  # a chat imports few of the modules, and compiles those as it goes; the tests import most
        command.append("--compile-bytecode")
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.PIPE, text=True) as uv:
        for line in uv.stderr or ():
            if not line.startswith((" + ", " Downloaded ")):  # show the progress, but no list of every package
                print(line, end="", file=sys.stderr)
    return uv.returncode == 0


def target(extra: str) -> str:
    return f".[{extra}]" if extra else "."


def main(extra: str = "") -> int:
    variables = uv_variables(pip_settings())
    if variables and install_with_uv(extra, variables):
        return 0
    print("Installing with pip, which takes a minute or two.", file=sys.stderr)
    return subprocess.run([*PIP_INSTALL, "--editable", target(extra)]).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
