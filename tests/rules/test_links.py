import base64
import zlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.links import LinkError, LinkFault, pack, unpack

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=12,
)
TOKEN = pack({"position": {"pile": ["3", "7"], "turn": "A"}, "moves": ["A play deny"]})


def fault(token):
    with pytest.raises(LinkError) as caught:
        unpack(token)
    assert caught.value.message
    return caught.value.fault


def sealed(payload):
    """A token as the format describes it, for payloads that `pack` would not make."""
    body = zlib.compress(payload, wbits=-15)
    return "1" + base64.urlsafe_b64encode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")


@given(JSON)
def test_any_json_comes_back(data):
    assert unpack(pack(data)) == data


def test_the_format_is_as_described():
    assert unpack(sealed('{"اسم":[1]}'.encode())) == {"اسم": [1]}


def test_every_cut_and_every_changed_letter_is_noticed():
    for place in range(1, len(TOKEN)):
        changed = TOKEN[:place] + ("B" if TOKEN[place] == "A" else "A") + TOKEN[place + 1 :]
        assert fault(TOKEN[:place]) is fault(changed) is LinkFault.DAMAGED


@pytest.mark.parametrize(
    "payload", [b"{", b"\xff", b"NaN", b'"\\ud800"', b"[" * 50_000, b"[0" + b",0" * 40_000 + b"]"], ids=len
)
def test_a_sound_checksum_does_not_let_bad_json_in(payload):
    assert fault(sealed(payload)) is LinkFault.DAMAGED


def test_other_faults_are_told_apart():
    assert fault("2" + TOKEN[1:]) is LinkFault.NEWER
    assert fault("1" + "A" * 7000) is LinkFault.TOO_LONG
    assert fault("") is fault("١٢٣") is fault(TOKEN + ".") is LinkFault.DAMAGED


def test_what_could_not_be_opened_is_not_packed():
    with pytest.raises(LinkError):
        pack(Random(1).randbytes(6000).hex())
