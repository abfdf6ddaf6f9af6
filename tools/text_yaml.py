"""YAML as people write it, with no guessing at types."""

from collections.abc import Hashable
from typing import Any

import yaml


class TextLoader(yaml.BaseLoader):
    """Keeps every value as text, or `say: yes` and Norway's NO would be booleans. A key given twice is an error."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
