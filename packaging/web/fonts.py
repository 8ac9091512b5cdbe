#!/usr/bin/env python3
"""Cuts the fonts that the browser game fetches out of the Noto fonts.

Usage: fonts.py OUT_DIR

It needs Debian's libharfbuzz-bin, fonts-noto-cjk and fonts-noto-core. `index.json` lists the fonts
for players' texts with their characters, and `web/fonts.js` reads it.
"""

import json
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

LOCALES = Path(__file__).resolve().parents[2] / "assets" / "locales"
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
CJK_BOLD = CJK.with_name("NotoSansCJK-Bold.ttc")
CORE = Path("/usr/share/fonts/truetype/noto")
CJK_COPYRIGHT = Path("/usr/share/doc/fonts-noto-cjk/copyright")
CORE_COPYRIGHT = Path("/usr/share/doc/fonts-noto-core/copyright")

# Each language's face in the collection. They share characters, but shape them differently.
FACES = {"zh-CN": 2, "zh-TW": 3, "ja": 0, "ko": 1}

SCRIPTS = """Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada
Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu Thai Tibetan""".split()

# Nothing is set vertically, and these scripts need no shaping.
CJK_OPTIONS = ["--drop-tables+=GSUB,GPOS,GDEF,BASE,VORG,vhea,vmtx", "--desubroutinize"]


def span(first: int, last: int) -> set[str]:
    characters = map(chr, range(first, last + 1))
    return {it for it in characters if unicodedata.category(it) != "Cn"}


def encoded(encoding: str, first: int, last: int) -> set[str]:
    """The characters of a national standard that lie between two of its two-byte codes."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {it for it in decoded if len(it) == 1 and not it.isascii()}


def common_characters() -> dict[str, set[str]]:
    signs = span(0x3000, 0x303F) | span(0xFF01, 0xFF5E) | span(0xFFE0, 0xFFE6)
    return {
        "zh-CN": signs | encoded("gb2312", 0xA1A1, 0xA2FE) | encoded("gb2312", 0xB0A1, 0xF7FE),
        "zh-TW": signs | span(0x3105, 0x312F) | encoded("big5", 0xA440, 0xC67E),
        "ja": signs | span(0x3041, 0x30FF) | span(0xFF61, 0xFF9F) | encoded("euc_jp", 0xB0A1, 0xCFD3),
        "ko": signs | span(0x3131, 0x318E) | encoded("euc_kr", 0xB0A1, 0xC8FE),
    }


def messages(language: str) -> str:
    return "".join(file.read_text("utf-8") for file in sorted((LOCALES / language).glob("*.ftl")))


def beyond_ascii(text: str) -> set[str]:
    return {it for it in text if not it.isascii()}


def subset(source: Path, characters: set[str], options: list[str], target: Path) -> None:
    text = "".join(sorted(characters))
    command = ["hb-subset", f"--font-file={source}", "--no-hinting", "--text-file=-", *options]
    # The licence asks that each copy keep its copyright and terms, which are among the names.
    command += ["--name-IDs=*", f"--output-file={target}"]
    subprocess.run(command, input=text.encode(), check=True)


def cut_cjk(out: Path) -> dict[str, set[str]]:
    """Returns the characters of each file that is for players' texts."""
    listed: dict[str, set[str]] = {}

    def cut(name: str, language: str, characters: set[str], source: Path = CJK) -> None:
        options = [f"--face-index={FACES[language]}", *CJK_OPTIONS]
        subset(source, characters, options, out / f"{name}.otf")
        if not name.startswith("messages-"):
            listed[f"{name}.otf"] = characters

    all_messages = "".join(map(messages, FACES))
    cut("names", "zh-CN", beyond_ascii("".join(re.findall(r"(?m)^language-name = .*", all_messages))))
    for language, common in common_characters().items():
        own = beyond_ascii(messages(language))
        cut(f"messages-{language}", language, own)
        cut(f"messages-{language}-bold", language, own, CJK_BOLD)
        cut(language, language, common | own)

    # Names are where the rarer characters turn up.
    covered = set().union(*listed.values())
    rare = encoded("euc_jp", 0xD0A1, 0xF4FE) | encoded("euc_kr", 0xCAA1, 0xFDFE)
    rare |= encoded("cp932", 0xFA5C, 0xFC4B)
    cut("rare-han", "zh-TW", rare - covered)
    cut("rarer-han", "zh-TW", encoded("big5", 0xC940, 0xF9D5) - rare - covered)
    cut("rare-hangul", "ko", span(0xAC00, 0xD7A3) - covered)
    return listed


def cut_scripts(out: Path) -> dict[str, set[str]]:
    names = {it: unicodedata.name(it, "") for it in span(0x500, 0x2DFF) | span(0xFB00, 0xFEFF)}
    # Shaping needs the space, the joiners and the dotted circle.
    shared = set(" \u200c\u200d\u25cc")
    listed: dict[str, set[str]] = {}
    for script in SCRIPTS:
        source = CORE / f"Noto{'Serif' if script == 'Tibetan' else 'Sans'}{script}-Regular.ttf"
        characters = {it for it, name in names.items() if name.startswith(script.upper())}
        file = f"{script.lower()}.ttf"
        subset(source, characters | shared, ["--layout-features=*"], out / file)
        listed[file] = characters
    return listed


def licence() -> str:
    """The holders and the Open Font License, from Debian's copyright files."""
    texts = [file.read_text("utf-8") for file in (CJK_COPYRIGHT, CORE_COPYRIGHT)]
    holders = [re.search(r"(?ms)^Files: \*\n(Copyright:.*?)^License", text) for text in texts]
    terms = re.search(r"(?m)^ SIL OPEN FONT LICENSE Version 1\.1.*\n(?:(?: .*)?\n)+", texts[0])
    if not terms or not all(holders):
        sys.exit("The Noto packages' copyright files have changed, and their terms were not found.")
    parts = ["These fonts are subsets of the Noto fonts.\n", *(it[1] for it in holders), terms[0]]
    return re.sub(r"(?m)^ \.?", "", "\n".join(parts))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: fonts.py OUT_DIR")
    needed = [CJK, CJK_BOLD, CJK_COPYRIGHT, CORE_COPYRIGHT]
    if not shutil.which("hb-subset") or not all(file.exists() for file in needed):
        sys.exit("The fonts need the packages libharfbuzz-bin, fonts-noto-cjk and fonts-noto-core.")
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    index = [
        {"name": Path(file).stem, "file": file, "characters": "".join(sorted(characters))}
        for file, characters in (cut_cjk(out) | cut_scripts(out)).items()
    ]
    (out / "index.json").write_text(json.dumps(index, ensure_ascii=False), "utf-8")
    (out / "LICENSE.txt").write_text(licence(), "utf-8")


if __name__ == "__main__":
    main()
