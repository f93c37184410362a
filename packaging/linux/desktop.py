"""What a Linux desktop reads: the menu entry, the file type, and AppStream's description."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hoyuk_desktop.storage.saves import SUFFIX
from hoyuk_desktop.text import LANGUAGES
from product import APP_ID, AUTHORS, BUILT, HOMEPAGE, MIME_TYPE, NAME, PROGRAM, VERSION, translate

#: The name that the app gives Qt, by which a desktop ties its window to this entry.
MENU_ENTRY = f"{PROGRAM}.desktop"
APPSTREAM = f"{APP_ID}.metainfo.xml"


def menu_entry() -> str:
    translated = {"GenericName": "generic-name", "Comment": "summary", "Keywords": "keywords"}
    keys = {
        "Type": "Application",
        "Name": NAME,
        **{
            key if language == "en" else f"{key}[{language}]": translate(language, code)
            for key, code in translated.items()
            for language in LANGUAGES
        },
        "Exec": f"{PROGRAM} %f",
        "Icon": PROGRAM,
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "MimeType": f"{MIME_TYPE};",
        "StartupWMClass": PROGRAM,
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())


def file_type() -> bytes:
    root = Element("mime-info", xmlns="http://www.freedesktop.org/standards/shared-mime-info")
    kind = SubElement(root, "mime-type", type=MIME_TYPE)
    _add_translated(kind, "comment", "file-type")
    SubElement(kind, "sub-class-of", type="application/json")
    SubElement(kind, "icon", name=PROGRAM)
    SubElement(kind, "glob", pattern=f"*{SUFFIX}")
    return _document(root)


def appstream() -> bytes:
    root = Element("component", type="desktop-application")
    for tag, text in (
        ("id", APP_ID),
        ("name", NAME),
        ("developer_name", AUTHORS),
        ("metadata_license", "MIT"),
        ("project_license", "MIT"),
    ):
        SubElement(root, tag).text = text
    _add_translated(root, "summary", "summary")
    _add_translated(SubElement(root, "description"), "p", "description")
    SubElement(root, "launchable", type="desktop-id").text = MENU_ENTRY
    SubElement(root, "url", type="homepage").text = HOMEPAGE
    provides = SubElement(root, "provides")
    SubElement(provides, "binary").text = PROGRAM
    SubElement(provides, "mediatype").text = MIME_TYPE
    languages = SubElement(root, "languages")
    for language in LANGUAGES:
        SubElement(languages, "lang", percentage="100").text = language
    SubElement(root, "content_rating", type="oars-1.1")
    SubElement(SubElement(root, "releases"), "release", version=VERSION, date=f"{BUILT:%Y-%m-%d}")
    return _document(root)


def _add_translated(parent: Element, tag: str, code: str) -> None:
    for language in LANGUAGES:
        attributes = {} if language == "en" else {"xml:lang": language}
        SubElement(parent, tag, attributes).text = translate(language, code)


def _document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"
