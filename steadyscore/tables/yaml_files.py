"""YAML that people write and keep in git."""

from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_NESTING
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json

MAX_FILE_CHARS = 1_000_000


class _Dumper(yaml.SafeDumper):
    """Writes prompts as blocks, so that git shows their changes line by line."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


class _Loader(yaml.SafeLoader):
    """Reads every name as it is written: levels may be called yes and no, or 1 to 5. No name may stand twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                problem = tr_later("{filename}, line {line}: '{name}' appears twice. Remove or rename one.")
                raise InputError(tr(problem, filename=self.name, line=key.start_mark.line + 1, name=key.value))
            seen.add(key.value)
            key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(content: Mapping[str, Any]) -> str:
    return yaml.dump(dict(content), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)


def from_yaml(text: str, source: str) -> Json:
    if len(text) > MAX_FILE_CHARS:
        raise InputError(tr("{source} is longer than {limit:,} characters.", source=source, limit=MAX_FILE_CHARS))
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                problem = tr_later("{source} is nested more than {limit} levels deep.")
                raise InputError(tr(problem, source=source, limit=MAX_NESTING))
            # Aliases let a few lines unfold into gigabytes.
            if isinstance(event, yaml.AliasEvent):
                problem = tr_later(
                    "{source} uses YAML aliases (& and *), which are not supported. Write the values out."
                )
                raise InputError(tr(problem, source=source))
        loader = _Loader(text)
        loader.name = source
        content = loader.get_single_data()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = tr("{source}, line {line},", source=source, line=mark.line + 1) if mark else source
        problem = tr_later(
            "{place} is not valid YAML: {problem}. Indent with spaces, and put quotes round a text "
            "that holds a colon or starts with a brace."
        )
        raise InputError(tr(problem, place=place, problem=error.problem)) from error
    except (yaml.YAMLError, ValueError) as error:
        problem = " ".join(str(error).split())[:300]
        raise InputError(tr("{source} is not valid YAML. {problem}", source=source, problem=problem)) from error
    if not isinstance(content, dict):
        problem = tr_later("{source} must consist of `name: value` lines, as a judge file or an exported version does.")
        raise InputError(tr(problem, source=source))
    return content


def line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of a value in valid YAML, or of the nearest thing that would hold it."""
    node, line = yaml.compose(text, yaml.SafeLoader), 1
    for step in path:
        if isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if pair[0].value == step]):
            node, line = pairs[0][1], pairs[0][0].start_mark.line + 1
        elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
            node, line = node.value[step], node.value[step].start_mark.line + 1
    return line
