"""Makes the static site from a bundle for each version of the protocol.

Usage: make_site.py SITE BUNDLE...

The newest protocol's bundle is the site's root, and each older one is in vVERSION/. Every bundle's
versions.json says where the others are. SITE must not exist yet.
"""

import json
import shutil
import sys
from pathlib import Path


def by_protocol(bundles: list[Path]) -> dict[int, Path]:
    found: dict[int, Path] = {}
    for bundle in bundles:
        if not (bundle / "bundle.json").is_file() or not any(bundle.glob("builds/*/tengen_bg.wasm")):
            sys.exit(f"{bundle} is not a whole bundle. One from a package has only compressed files.")
        protocol = json.loads((bundle / "bundle.json").read_text("utf-8"))["protocol"]
        if protocol in found:
            sys.exit(f"{found[protocol]} and {bundle} are both for version {protocol} of the protocol.")
        found[protocol] = bundle
    return found


def make_site(site: Path, bundles: dict[int, Path]) -> None:
    protocols = sorted(bundles, reverse=True)
    folders = {it: "" if it == protocols[0] else f"v{it}/" for it in protocols}
    for protocol, folder in folders.items():
        shutil.copytree(bundles[protocol], site / folder)
        to_root = "../" if folder else "./"
        versions = {other: to_root + its_folder for other, its_folder in folders.items()}
        (site / folder / "versions.json").write_text(json.dumps(versions) + "\n", "utf-8")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    site, *bundles = map(Path, sys.argv[1:])
    if site.exists():
        sys.exit(f"{site} exists already.")
    make_site(site, by_protocol(bundles))


if __name__ == "__main__":
    main()
