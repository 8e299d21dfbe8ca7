"""Where a judge file may send texts and secrets. Files get passed around, so that is the person's decision."""

from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlsplit

from steadyscore.base.addresses import is_loopback
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.judges.judge import endpoint_of
from steadyscore.models.facts import is_service
from steadyscore.runs.answering import answering
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("trust")


@dataclass(frozen=True)
class Consent:
    """What a judge's service needs a person to allow."""

    origin: str
    secrets: list[str]

    @property
    def host(self) -> str:
        return urlsplit(self.origin).hostname or ""

    def named_in(self, hosts: Collection[str]) -> bool:
        names = {self.origin, self.host, urlsplit(self.origin).netloc}
        return any(host.strip().rstrip("/").lower() in names for host in hosts)

    def __str__(self) -> str:
        if self.secrets:
            secrets = ", ".join(self.secrets)
            return tr("This judge sends every text, and {secrets}, to {origin}.", secrets=secrets, origin=self.origin)
        return tr("This judge sends every text to {origin}.", origin=self.origin)


def wanted(store: Store, version: Version) -> Consent | None:
    """The consent that a judge still needs, or None if all that it sends beyond this computer is allowed."""
    if (endpoint := endpoint_of(version)) is None:
        return None
    consent = Consent(endpoint.origin, endpoint.secrets(" ".join(version.prompts.values())))
    given = LOG.history(store, consent.origin)
    allowed = {name for event in given for name in event.data["secrets"]}
    return None if is_loopback(consent.host) or (given and allowed.issuperset(consent.secrets)) else consent


def give(store: Store, consent: Consent) -> None:
    LOG.write(store, consent.origin, "given", secrets=consent.secrets)


def give_if_named(store: Store, version: Version, hosts: Collection[str]) -> None:
    if (consent := wanted(store, version)) and consent.named_in(hosts):
        give(store, consent)


def check(store: Store, version: Version) -> None:
    if consent := wanted(store, version):
        advice = tr("Nothing was sent. If you know {host}, allow it with “Trust this host”.", host=consent.host)
        raise InputError(f"{consent} {advice}")


def other_providers(version: Version, chosen: str) -> list[str]:
    """The models that the version itself names, of another provider than the chosen model's."""
    named = (name for name in answering(version, chosen) if not is_service(name))
    return [name for name in named if name.partition(":")[0] != chosen.partition(":")[0]]


def check_providers(version: Version, chosen: str, allowed: Collection[str]) -> None:
    """Raises InputError if the version would take the texts to another provider than the person chose."""
    for name in other_providers(version, chosen):
        if (provider := name.partition(":")[0]) not in allowed:
            raise InputError(
                f"{version.name} names the model {name}, which would get the texts in place of {chosen}. Nothing was "
                f"sent. Choose that model, take it out of the judge's file, or allow it with --trust {provider}."
            )
