"""Telling this computer from others."""

from ipaddress import ip_address


def is_loopback(host: str) -> bool:
    """Whether a host's name or number can only mean this computer. 0.0.0.0 does, when it is dialled."""
    try:
        number = ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().rstrip(".") == "localhost"
    number = getattr(number, "ipv4_mapped", None) or number
    return number.is_loopback or number.is_unspecified
