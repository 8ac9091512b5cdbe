"""Writes the third-party notices for some targets, from the licence files that their crates publish.

Usage, from the root of the checkout: notices.py FILE TARGET...
"""

import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_COMPILED_IN = {"tests", "examples", "benches", "sqlcipher"}

# The fonts' terms are not all named like licences, and must never go missing unnoticed.
FONT_LICENCES = {
    "damascene-fonts-inter": ["LICENSE-Inter.txt"],
    "epaint_default_fonts": ["Hack-Regular.txt", "OFL.txt", "UFL.txt", "emoji-icon-font-mit-license.txt"],
}

# The browser game is only these programs.
WEB_PACKAGES = ["--package", "tengen", "--package", "tengen-worker"]

# A crate may publish no text if the preface gives it, or if its licence asks for none in a binary.
NEEDS_NO_FILE = {"MIT", "Apache-2.0", "BSL-1.0", "CC0-1.0", "Unlicense"}


def cargo(*arguments):
    result = subprocess.run(["cargo", *arguments, "--locked"], stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        sys.exit(f"cargo {arguments[0]} failed, so no notices were written.")
    return result.stdout


def linked_crates(target):
    # Only `cargo tree` resolves features as a build does; only `cargo metadata` says where the sources are.
    packages = WEB_PACKAGES if target.startswith("wasm") else ["--workspace"]
    tree = cargo("tree", *packages, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    crates = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], crate["version"]) in linked]


def licence_files(crate):
    """Each file's text, by its path within the crate."""
    root = Path(crate["manifest_path"]).parent
    files = {root / "fonts" / name for name in FONT_LICENCES.get(crate["name"], [])}
    for file in root.rglob("*"):
        parts = file.relative_to(root).parts
        named = any(LICENCE_FILE.match(part) for part in parts)
        if named and file.is_file() and file.suffix != ".rs" and NOT_COMPILED_IN.isdisjoint(parts):
            files.add(file)
    return {
        file.relative_to(root).as_posix(): file.read_text(encoding="utf-8-sig", errors="replace").strip("\n")
        for file in sorted(files)
    }


def needs_file(licence):
    return " AND " in licence or NEEDS_NO_FILE.isdisjoint(re.split(r" OR |/", licence))


def section(title, body):
    rule = "=" * 78
    return f"{rule}\n{textwrap.fill(title, 78, break_on_hyphens=False)}\n{rule}\n\n{body}\n\n"


def notices(targets):
    crates = {crate["id"]: crate for target in targets for crate in linked_crates(target)}
    entries = []
    texts = {}
    for _, crate in sorted(crates.items()):
        label = f"{crate['name']} {crate['version']}"
        licence = crate["license"] or "see its text"
        files = licence_files(crate)
        if not files and needs_file(licence):
            sys.exit(f"{label} publishes no licence file, and the notices lack its terms ({licence}).")
        details = [", ".join(crate["authors"]), crate["repository"]]
        entries.append("\n    ".join([f"{label}: {licence}", *filter(None, details)]))
        for path, text in files.items():
            # Hundreds of copies differ only in their white space.
            _, users = texts.setdefault(tuple(text.split()), (text, []))
            users.append(f"{label} ({path})")

    preface = Path("packaging/notices-preface.txt").read_text(encoding="utf-8")
    mit = Path("LICENSE-MIT").read_text(encoding="utf-8")
    return "".join(
        [
            preface,
            section("The MIT licence's terms", mit[mit.index("Permission") :].strip()),
            section(f"Crates for {' and '.join(targets)}", "\n".join(entries)),
            *(section(", ".join(users), text) for text, users in texts.values()),
        ]
    )


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_text(notices(sys.argv[2:]), encoding="utf-8")
