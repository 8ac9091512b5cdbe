"""Assembles the browser game's bundle from web/ and the files that were built for it.

Usage, from the root of the checkout: bundle.py BUILT CACHE BUNDLE gzip|zopfli

BUILT holds the WebAssembly with its JavaScript, fonts/ and the notices. CACHE keeps one
compressor's files from one run to the next. BUNDLE is replaced. zopfli is slow, and writes smaller
gzip files.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path("web")
NOTICES = "THIRD-PARTY-NOTICES.txt"
SERVICE_WORKER = "service_worker.js"
# Their addresses outlast a build.
COPIED_TO_ROOT = {
    "manifest.json": WEB / "manifest.json",
    "icon.svg": Path("assets/icon/tengen.svg"),
    "icon-256.png": Path("assets/icon/tengen-256.png"),
    "icon-apple.png": Path("assets/icon/tengen-apple.png"),
    "icon-maskable.png": Path("assets/icon/tengen-maskable.png"),
    "LICENSE-MIT.txt": Path("LICENSE-MIT"),
    "LICENSE-APACHE.txt": Path("LICENSE-APACHE"),
}
WORKER_SCRIPTS = {"worker.js", "tengen_worker.js"}
# The other fonts are kept for use offline only once they have been needed.
NEEDED_FONTS = {"fonts/index.json", "fonts/names.otf"}
MIN_COMPRESSED_BYTES = 1000


def protocol() -> int:
    source = Path("src/protocol/messages.rs").read_text("utf-8")
    found = re.search(r"const VERSIONS: Versions = Versions \{ oldest: \d+, newest: (\d+) \}", source)
    if not found:
        sys.exit("The protocol's version was not found in src/protocol/messages.rs.")
    return int(found[1])


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fill(template: Path, words: dict[str, str]) -> bytes:
    return re.sub(r"@([A-Z_]+)@", lambda it: words[it[1]], template.read_text("utf-8")).encode()


def build_files(built: Path) -> dict[str, bytes]:
    """The files that must never meet those of another build."""
    paths = {path.name: path for path in WEB.glob("*.js") if path.name != SERVICE_WORKER}
    paths |= {path.relative_to(built).as_posix(): path for path in built.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if name != NOTICES}


def bundle_files(built: Path) -> dict[str, bytes]:
    own = build_files(built)
    root = {name: path.read_bytes() for name, path in COPIED_TO_ROOT.items()}
    # A change to the page is a new build too, or the service worker would keep the old page.
    templates = {name: (WEB / name).read_bytes() for name in ("index.html", "page.css", SERVICE_WORKER)}
    listing = [(name, digest(content)) for name, content in (own | root | templates).items()]
    build = f"builds/{digest(json.dumps([protocol(), listing]).encode())[:16]}/"
    scripts = [name for name in own if name.endswith(".js") and name not in WORKER_SCRIPTS]
    words = {
        "BUILD": build,
        "PROTOCOL": str(protocol()),
        "GAME_BYTES": str(len(own["tengen_bg.wasm"])),
        "STYLE": templates["page.css"].decode(),
        "PRELOADS": "\n  ".join(f'<link rel="modulepreload" href="{build}{name}">' for name in scripts),
        "NEEDED_FILES": " ".join(it for it in own if not it.startswith("fonts/") or it in NEEDED_FONTS),
    }
    return {
        "index.html": fill(WEB / "index.html", words),
        SERVICE_WORKER: fill(WEB / SERVICE_WORKER, words),
        "host.json": b"null\n",
        "versions.json": b"{}\n",
        NOTICES: (built / NOTICES).read_bytes(),
        **root,
        **{build + name: content for name, content in own.items()},
    }


def gzipped(content: bytes, method: str, scratch: Path) -> bytes:
    if method == "gzip":
        return gzip.compress(content, 9, mtime=0)
    # zopfli reads only files.
    scratch.write_bytes(content)
    return subprocess.run(["zopfli", "--i2", "-c", scratch], stdout=subprocess.PIPE, check=True).stdout


def compress(files: dict[str, bytes], cache: Path, method: str) -> dict[str, Path]:
    """Returns where the compressed form lies of each file that gains by one."""
    cache.mkdir(parents=True, exist_ok=True)
    packed = {}
    for name, content in files.items():
        if len(content) < MIN_COMPRESSED_BYTES or name.endswith(".png"):
            continue
        packed[name] = cache / f"{digest(content)}.gz"
        if not packed[name].exists():
            unfinished = cache / "unfinished"
            unfinished.write_bytes(gzipped(content, method, unfinished))
            unfinished.replace(packed[name])
    for stale in set(cache.iterdir()) - set(packed.values()):
        stale.unlink()
    return packed


def write(files: dict[str, bytes], packed: dict[str, Path], bundle: Path) -> None:
    if bundle.exists():
        shutil.rmtree(bundle)
    for name, content in files.items():
        (bundle / name).parent.mkdir(parents=True, exist_ok=True)
        (bundle / name).write_bytes(content)
        if name in packed:
            shutil.copyfile(packed[name], bundle / f"{name}.gz")
    # It is written last, so that half of a bundle is not taken for one.
    manifest = {"protocol": protocol(), "files": {name: len(it) for name, it in files.items()}}
    (bundle / "bundle.json").write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")


def main() -> None:
    if len(sys.argv) != 5 or sys.argv[4] not in ("gzip", "zopfli"):
        sys.exit(__doc__)
    built, cache, bundle = map(Path, sys.argv[1:4])
    files = bundle_files(built)
    packed = compress(files, cache, sys.argv[4])
    write(files, packed, bundle)
    code = sum(path.stat().st_size for name, path in packed.items() if name.endswith((".js", ".wasm")))
    print(f"The bundle is in {bundle}. Its code is {code / 1e6:.1f} MB, gzipped.", file=sys.stderr)


if __name__ == "__main__":
    main()
