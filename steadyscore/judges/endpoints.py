"""A service that grades, as a judge file names it."""

import re
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import model_validator

from steadyscore.base.messages import tr, tr_later
from steadyscore.judges.criteria import Spec

SECRET_PREFIX = "STEADYSCORE_SECRET_"
VARIABLE = re.compile(r"\$\{([^{}]*)\}")
_CREDENTIAL = re.compile(
    r"authorization|cookie|(?:^|[-_]|api|access|auth)(?:key|token|secret|password)$", re.IGNORECASE
)


def secret_names(text: str) -> list[str]:
    """The variables that a text reads. Judge files get passed around, so it may read no others."""
    names = VARIABLE.findall(text)
    if other := [name for name in names if not re.fullmatch(rf"{SECRET_PREFIX}\w+", name, re.ASCII)]:
        problem = tr_later("{name} cannot be read; a secret's name starts with {prefix}")
        raise ValueError(tr(problem, name=f"${{{other[0][:60]}}}", prefix=SECRET_PREFIX))
    return names


def check_credentials(fields: dict[str, object]) -> None:
    for name, value in fields.items():
        if _CREDENTIAL.search(name) and isinstance(value, str) and not VARIABLE.search(value) and "{{" not in value:
            problem = tr_later(
                "{name} would be stored and exported as written; write {example} in place of the "
                "secret, and set that environment variable"
            )
            raise ValueError(tr(problem, name=name, example=f"${{{SECRET_PREFIX}JUDGE}}"))


class Endpoint(Spec, frozen=True):
    url: str
    headers: dict[str, str] = {}

    @model_validator(mode="after")
    def _safe(self) -> Self:
        parts = urlsplit(self.url)
        named = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        garbled = re.search(r"[\s\\]", self.url) or not self.url.isprintable()
        if not named or garbled or re.search("[@${}]", parts.netloc):
            raise ValueError(tr("url needs a plain address with no password, as in url: http://127.0.0.1:9000/grade"))
        for text in (self.url, *self.headers.values()):
            secret_names(text)
            if "{{" in text:
                raise ValueError(tr("a case's texts go in the body, not in the url or a header"))
        for name, value in self.headers.items():
            if not re.fullmatch(r"[\w-]+", name, re.ASCII) or not re.fullmatch(r"[ -~]*", value):
                raise ValueError(
                    tr("the header '{name}' may hold only English letters, digits and signs", name=name[:60])
                )
        check_credentials({**dict(parse_qsl(parts.query)), **self.headers})
        return self

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def origin(self) -> str:
        return f"{urlsplit(self.url).scheme}://{self.host.lower()}"

    def secrets(self, body: str) -> list[str]:
        """The variables that a request with this body would send."""
        return sorted(set(secret_names(" ".join([self.url, *self.headers.values(), body]))))
