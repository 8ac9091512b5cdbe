#!/usr/bin/env python3
"""Names each function of a WebAssembly module by its rank in an order that compresses well.

Usage: rank.py FILE

`wasm-opt --reorder-functions-by-name` then lays them out so. Most of the game is copies of Bevy's
generic functions, and gzip sees that two are alike only if they lie within 32 kB of each other.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

HEADER_BYTES = 8
CUSTOM_SECTION, IMPORT_SECTION, CODE_SECTION = 0, 2, 10
NAME_SECTION = b"\x04name"
FUNCTION_NAMES = 1
# All that tells the copies of a generic function apart.
HASH = re.compile(rb"::h[0-9a-f]{16}.*")


def read_number(source: BytesIO) -> int:
    value = shift = 0
    while True:
        byte = source.read(1)[0]
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return value


def read_sized(source: BytesIO) -> bytes:
    return source.read(read_number(source))


def read_sections(content: bytes) -> Iterator[tuple[int, bytes]]:
    source = BytesIO(content)
    while kind := source.read(1):
        yield kind[0], read_sized(source)


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def ranked_names(name_section: bytes, sections: dict[int, bytes]) -> bytes:
    source = BytesIO(dict(read_sections(name_section[len(NAME_SECTION) :]))[FUNCTION_NAMES])
    names = {read_number(source): HASH.sub(b"", read_sized(source)) for _ in range(read_number(source))}
    source = BytesIO(sections[CODE_SECTION])
    bodies = [read_sized(source) for _ in range(read_number(source))]
    # Imports are numbered first, and those of wasm-bindgen are all functions.
    body_of = dict(enumerate(bodies, read_number(BytesIO(sections[IMPORT_SECTION]))))
    order = sorted(body_of, key=lambda index: (names.get(index, b""), body_of[index]))
    ranks = sorted((index, b"%07d" % rank) for rank, index in enumerate(order))
    listed = number(len(ranks)) + b"".join(number(index) + sized(rank) for index, rank in ranks)
    return NAME_SECTION + bytes([FUNCTION_NAMES]) + sized(listed)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    file = Path(sys.argv[1])
    module = file.read_bytes()
    sections = list(read_sections(module[HEADER_BYTES:]))
    parts = [module[:HEADER_BYTES]]
    for kind, content in sections:
        if kind == CUSTOM_SECTION and content.startswith(NAME_SECTION):
            content = ranked_names(content, dict(sections))
        parts += [bytes([kind]), sized(content)]
    file.write_bytes(b"".join(parts))


if __name__ == "__main__":
    main()
