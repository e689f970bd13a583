"""The names that the server answers to."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

# No stranger can register a name under these, so none can point one here (DNS rebinding).
_PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


@dataclass(frozen=True)
class HostNames:
    address: str | None = None
    """The URL to give to other devices, if they can come in."""
    on_network: bool = False
    """Whether it listens beyond this computer."""

    def knows_host(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name == "localhost" or name.endswith(".localhost") or _is_ip(name):
            return True
        if self.address and name == urlsplit(self.address).hostname:
            return True
        return (
            self.on_network and bool(name) and ("." not in name or name.endswith(_PRIVATE_ENDINGS))
        )

    def knows_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host}".lower(), f"https://{host}".lower(), self.address)

    def socket_origins(self, host: str) -> list[str]:
        """Where the page may open a socket. Behind a proxy, `host` may not be the browser's."""
        public = [self.address.replace("http", "ws", 1)] if self.address else []
        return list(dict.fromkeys([f"ws://{host}", f"wss://{host}", *public]))


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
