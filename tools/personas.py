from pathlib import Path

import yaml
from pydantic import ValidationError

from shopper.domain.errors import SettingsError
from shopper.domain.personas import Personas


class PersonasFile:
    """personas.yaml, parsed again whenever its bytes change."""

    def __init__(self, path: Path) -> None:
        self._path = path.expanduser()
        self._parsed: tuple[bytes, Personas] | None = None

    def read(self) -> Personas:
        try:
            content = self._path.read_bytes()
        except OSError as error:
            raise SettingsError(f"SHOPPER_PERSONAS: cannot read {self._path}: {error.strerror}") from error
        if not self._parsed or self._parsed[0] != content:
            self._parsed = content, self._parse(content)
        return self._parsed[1]

    def _parse(self, content: bytes) -> Personas:
        try:
            return Personas.model_validate(yaml.load(content, yaml.CSafeLoader))
        except yaml.YAMLError as error:
            raise SettingsError(f"{self._path} is not valid YAML: {error}") from error
        except ValidationError as error:
            problems = [f"{'.'.join(map(str, found['loc']))}: {found['msg']}".lstrip(": ") for found in error.errors()]
            raise SettingsError(f"{self._path}: {'; '.join(problems)}") from error
