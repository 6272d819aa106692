"""Turning the bytes of a file or a pipe into text, in the encodings that the docs name."""

# GBK is part of GB 18030. The library takes "utf_16" and "utf_32" only with a BOM.
_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_32"]
_WITHOUT_BOM = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def encoding_of(data: bytes) -> str | None:
    """The name of the codec that reads `data`, or None if it is text in none of the encodings."""
    # Imported here, so that a command that reads no bytes does not wait for it.
    from charset_normalizer import from_bytes

    # The library scores a sample by how much it looks like prose, which cards do not: it takes "♠A"
    # in UTF-8 for GBK, and "大王" in GBK for UTF-16. Given no sample, it takes the first encoding
    # that fits. Only UTF-16 and UTF-32 without a BOM need a score, and they hold zero bytes.
    has_zeros = b"\0" in data
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS + _WITHOUT_BOM if has_zeros else _ENCODINGS,
        chunk_size=512 if has_zeros else 0,
        steps=1,
        threshold=float("inf"),
        preemptive_behaviour=False,
    ).best()
    return None if match is None else match.encoding
