"""Every draw comes from the game's seed, by a keyed hash so that no draw betrays another."""

import hashlib
import hmac
import secrets

SEED_BITS = 63
HIGHEST_SEED = 2**SEED_BITS - 1


def derive(seed: int, *purpose: str | int) -> int:
    message = "/".join(map(str, purpose)).encode()
    digest = hmac.digest(str(seed).encode(), message, hashlib.sha256)
    return int.from_bytes(digest[:8]) >> (64 - SEED_BITS)


def fresh_seed(bits: int = SEED_BITS) -> int:
    return secrets.randbits(bits)
