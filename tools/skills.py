"""Skills: the caller's own LangChain tools, which the model may call beside the built-in ones."""

import json
import logging
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from shopper.domain.commands import ALL_COMMANDS
from shopper.domain.errors import SettingsError
from shopper.tools.deadline import within

if TYPE_CHECKING:
    from langchain_core.runnables import RunnableConfig
    from langchain_core.tools import BaseTool

Skill: TypeAlias = "BaseTool | Callable[..., Any]"

_VALID_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")  # what every provider takes
_BUILT_IN_NAMES = frozenset(command.tool for command in ALL_COMMANDS)

log = logging.getLogger("shopper.skills")


class SkillError(Exception):
    """The message is for the model."""


class Skills:
    def __init__(self, skills: Sequence[Skill]) -> None:
        self._tools: dict[str, BaseTool] = {}
        self.schemas: list[dict[str, Any]] = []
        for skill in skills:
            self._add(skill)

    def __contains__(self, name: object) -> bool:
        return name in self._tools

    def run(self, name: str, arguments: dict[str, Any], config: "RunnableConfig", seconds: float) -> str:
        """The result as text. Raises SkillError."""
        from langchain_core.tools import ToolException

        try:
            result = within(seconds, self._tools[name].ainvoke(arguments, config))
        except ToolException as error:
            raise SkillError(str(error)) from error
        except ValidationError as error:
            problem = error.errors()[0]
            raise SkillError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from error
        except TimeoutError as error:
            log.warning("the skill %s did not answer in time", name)
            raise SkillError("it did not answer in time") from error
        except Exception as error:  # its text may hold a key or a path, so only the log gets that
            log.exception("the skill %s failed", name)
            raise SkillError("it is not working just now") from error
        return _as_text(to_jsonable_python(result, fallback=str))

    def _add(self, skill: Skill) -> None:
        from langchain_core.tools import BaseTool, tool
        from langchain_core.utils.function_calling import convert_to_openai_tool

        if not isinstance(skill, BaseTool):
            if not callable(skill) or not skill.__doc__:
                raise SettingsError(f"A skill is a LangChain tool, or a function with a docstring, and not {skill!r}.")
            skill = tool(skill)
        if not _VALID_NAME.fullmatch(skill.name):
            raise SettingsError(f'The skill "{skill.name}" needs a name of up to 64 letters, digits, _ and -.')
        if skill.name in _BUILT_IN_NAMES or skill.name in self._tools:
            raise SettingsError(f'There is already a tool named "{skill.name}". Give your skill another name.')
        if injected := _injected_arguments(skill):
            advice = "Take a `config: RunnableConfig`, which holds `user_id` and `thread_id`."
            raise SettingsError(f'The skill "{skill.name}" cannot be given `{injected[0]}`. {advice}')
        self._tools[skill.name] = skill
        self.schemas.append(convert_to_openai_tool(skill))


def _injected_arguments(skill: "BaseTool") -> list[str]:
    """Required arguments that the model is not shown, such as a ToolRuntime."""
    fields = getattr(skill.args_schema, "model_fields", {})
    shown = getattr(skill.tool_call_schema, "model_fields", {})
    return [name for name, field in fields.items() if field.is_required() and name not in shown]


def _as_text(result: Any) -> str:
    """Without JSON's punctuation, since the shopper may be shown it. Each entry of a list is one line."""
    if isinstance(result, dict) and result.get("type") == "text":  # a content block, as MCP tools return
        return str(result.get("text", ""))
    if isinstance(result, list):
        return "\n".join(map(_as_text, result))
    if isinstance(result, dict):
        entries = [f"{key.replace('_', ' ')}: {_as_text(value)}" for key, value in result.items()]
        return "; ".join(entries).replace("\n", ", ")
    if result is None or isinstance(result, str):
        return result or ""
    return json.dumps(result)
