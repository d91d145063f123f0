"""Link tokens: JSON packed into a few URL-safe characters, with a version and an unkeyed checksum.

A token needs no database and no secret, so it opens on any copy of the site. Version 1 is the letter `1`, then
base64url of: the CRC-32 of the rest, and the JSON deflated against `_DICTIONARY`. A released version never changes.
"""

import base64
import json
import re
import zlib
from enum import Enum, auto

from django.utils.translation import gettext as _

VERSION = "1"
LONGEST_TOKEN = 6000
LARGEST_PAYLOAD = 64 * 1024
_CHECKSUM_BYTES = 4
_RAW_DEFLATE = -zlib.MAX_WBITS
_TOKEN = re.compile(r"[0-9][A-Za-z0-9_-]*")

_DICTIONARY = (
    b'"free_pickup":true,"luck_compulsory":true,"reflect_cancels":true,"infinity_resets":true,"deny_lifts_limit":true,'
    b'"ghna_cap":true,"ghnas":[{"seat":"S","suit":"c","after":1}],"tricks":[{"leader":"N","cards":["'
    b'"dealer":"W","auction":["N bid 70","E pass","S signal lass","W bid 80","N trump o","S ghna c"],'
    b'"pending":{"kind":"request","card":"draw2","by":"B","target":"A"},"extra-play","table-play",'
    b'"draw3","draw4","deny","reflect","give-pile","gift","five-or-less","six-or-more","infinity","hit-or-miss",'
    b'"bottom-up","play-table","stop","A take","B accept","A flip 0","A pick 0","A target C","B play ","A play '
    b'{"position":{"players":{"A":{"hand":["?"],"up":[],"down":[]},"B":{"hand":["?","?"],"up":[],"down":["?"]},"C":'
    b'},"pile":["?"],"stock":[],"turn":"A"},"N play ","E play ","S play ","W play '
    b'{"position":{"hands":{"N":["?","?","?"],"E":["?","?","?"],"S":["1o","12c","11e","10b"],"W":["?","?"]},'
    b'"turn":"S","points":{"NS":0,"EW":0},"contract":{"seat":"N","bid":90},"trump":"o","trick":["'
    b'"]},"moves":[],"options":{}}'
)


class LinkFault(Enum):
    DAMAGED = auto()
    NEWER = auto()
    TOO_LONG = auto()


class LinkError(ValueError):
    def __init__(self, fault: LinkFault) -> None:
        super().__init__(fault.name)
        self.fault = fault

    @property
    def message(self) -> str:
        return {
            LinkFault.DAMAGED: _("This link was cut short or altered. Ask for it again, and copy all of it."),
            LinkFault.NEWER: _("This link was altered, or comes from a newer version of the site."),
            LinkFault.TOO_LONG: _("This is more than a link can hold."),
        }[self.fault]


def pack(data: object) -> str:
    """Raise `LinkError` for data too large to be unpacked again."""
    payload = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    token = _seal(deflater.compress(payload) + deflater.flush())
    if len(payload) > LARGEST_PAYLOAD or len(token) > LONGEST_TOKEN:
        raise LinkError(LinkFault.TOO_LONG)
    return token


def unpack(token: str) -> object:
    """Raise `LinkError` unless the token is whole. Anyone can make one, so its data is still untrusted."""
    if len(token) > LONGEST_TOKEN:
        raise LinkError(LinkFault.TOO_LONG)
    if not _TOKEN.fullmatch(token):
        raise LinkError(LinkFault.DAMAGED)
    if not token.startswith(VERSION):
        raise LinkError(LinkFault.NEWER)
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        body = base64.urlsafe_b64decode(token[1:] + "==")[_CHECKSUM_BYTES:]
        data: object = json.loads(inflater.decompress(body, LARGEST_PAYLOAD).decode())
        # An escaped lone surrogate would load, and then break any page that showed it.
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError, zlib.error) as error:
        raise LinkError(LinkFault.DAMAGED) from error
    if _seal(body) != token or not inflater.eof:
        raise LinkError(LinkFault.DAMAGED)
    return data


def without_tail(token: str) -> str:
    """A chat may take the punctuation after a link for part of it."""
    return token.partition("/")[0]


def text_before_the_cut(token: str) -> str:
    """The JSON of a token that stops short, as far as it goes. No checksum vouches for it."""
    inflater, letters = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY), token.removeprefix(VERSION)
    if len(letters) % 4 == 1:  # Less than a byte is left over.
        letters = letters[:-1]
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(letters + "==")[_CHECKSUM_BYTES:], LARGEST_PAYLOAD).decode()
    except (ValueError, zlib.error):
        return ""
    return "" if inflater.eof else text


def _seal(body: bytes) -> str:
    checksum = zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)
    return VERSION + base64.urlsafe_b64encode(checksum + body).rstrip(b"=").decode()
