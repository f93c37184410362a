"""The package for Debian, Ubuntu and their kin."""

import gzip
import hashlib
import shutil
import textwrap
from email.utils import format_datetime
from pathlib import Path

from build_env import HERE, WORK, emptied, run, write
from bundle import icons, licences
from bundle.frozen import CONTENTS
from hoyuk_desktop.text import LANGUAGES
from linux import desktop, manual
from linux.app import files, frozen_app
from product import (
    AUTHORS,
    BUILT,
    EMAIL,
    HOMEPAGE,
    LICENCE,
    PROGRAM,
    VERSION,
    download,
    translate,
)

_MAINTAINER = f"{AUTHORS} <{EMAIL}>"


def build() -> Path:
    work = emptied(WORK / "linux" / "deb")
    root = work / PROGRAM
    usr = root / "usr"
    app = usr / "lib" / PROGRAM
    shutil.copytree(frozen_app(), app, symlinks=True)
    (usr / "bin").mkdir()
    (usr / "bin" / PROGRAM).symlink_to(Path("..", "lib", PROGRAM, PROGRAM))
    for name, content in _shared_files().items():
        write(usr / "share" / name, content)
    # Linked and not moved, since a system may be told to install nothing under doc/.
    (usr / "share" / "doc" / PROGRAM / licences.FOLDER).symlink_to(
        Path("..", "..", "..", "lib", PROGRAM, licences.FOLDER)
    )

    architecture = run("dpkg", "--print-architecture").strip()
    sums = "".join(f"{_md5(file)}  {file.relative_to(root)}\n" for file in files(usr))
    write(root / "DEBIAN" / "md5sums", sums)
    kilobytes = sum(file.stat().st_size // 1024 + 1 for file in files(usr))
    write(root / "DEBIAN" / "control", _control(architecture, kilobytes, _depends(app, work)))
    package = download(f"linux-{architecture}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _shared_files() -> dict[str, str | bytes]:
    """What goes under /usr/share. dpkg's triggers tell the desktop, so no script is needed."""
    changelog = (
        f"{PROGRAM} ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(BUILT)}\n"
    )
    bundled = (
        "The package also holds Python, Qt, a font and some libraries. Their licences are in\n"
        f"/usr/lib/{PROGRAM}/{licences.FOLDER}/. Qt's is the GNU LGPL, version 3, which is also\n"
        "in /usr/share/common-licenses/LGPL-3.\n"
    )
    shared: dict[str, str | bytes] = {
        f"applications/{desktop.MENU_ENTRY}": desktop.menu_entry(),
        f"metainfo/{desktop.APPSTREAM}": desktop.appstream(),
        f"mime/packages/{PROGRAM}.xml": desktop.file_type(),
        f"icons/hicolor/scalable/apps/{PROGRAM}.svg": icons.LOGO.read_bytes(),
        f"doc/{PROGRAM}/changelog.gz": _gzipped(changelog),
        f"doc/{PROGRAM}/copyright": f"{LICENCE}\n{bundled}",
        f"lintian/overrides/{PROGRAM}": (HERE / "linux" / "lintian-overrides").read_bytes(),
    }
    for size in icons.SIZES:
        shared[f"icons/hicolor/{size}x{size}/apps/{PROGRAM}.png"] = icons.png(size)
    for language in LANGUAGES:
        folder = "man" if language == "en" else f"man/{language}"
        name = f"{folder}/man{manual.SECTION}/{PROGRAM}.{manual.SECTION}.gz"
        shared[name] = _gzipped(manual.page(language))
    return shared


def _depends(app: Path, work: Path) -> str:
    """The packages of the libraries that the app is linked to and does not bring."""
    write(work / "debian" / "control", f"Source: {PROGRAM}\n")  # dpkg-shlibdeps wants to find one
    brought = (library.name.split(".so.") for library in (app / CONTENTS).glob("lib*.so.*"))
    known = [f"{name} {version} {PROGRAM}" for name, version in brought]
    # Debian would ask for newer releases of these than Qt needs, and shut out Ubuntu 22.04.
    known += ["libX11-xcb 1 libx11-xcb1", "libzstd 1 libzstd1 (>= 1.4)"]
    write(work / "debian" / "shlibs.local", "\n".join(known) + "\n")
    binaries = [app / PROGRAM, *(file for file in files(app) if ".so" in file.suffixes)]
    found = run("dpkg-shlibdeps", "-O", f"-x{PROGRAM}", f"-l{app / CONTENTS}", *binaries, cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")


def _control(architecture: str, kilobytes: int, depends: str) -> str:
    description = textwrap.indent(textwrap.fill(translate("en", "description"), 76), " ")
    fields = {
        "Package": PROGRAM,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": _MAINTAINER,
        "Installed-Size": kilobytes,
        "Depends": depends,
        "Recommends": "pulseaudio-utils | pipewire-bin | alsa-utils",  # to play the sounds
        "Section": "games",
        "Priority": "optional",
        "Homepage": HOMEPAGE,
        "Description": f"{translate('en', 'summary')}\n{description}",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _md5(file: Path) -> str:
    return hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()


def _gzipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)
