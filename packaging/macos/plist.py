"""What macOS reads about the app, beyond the keys of Info.plist that PyInstaller writes."""

from hoyuk_desktop.storage.saves import SUFFIX
from hoyuk_desktop.text import LANGUAGES
from product import APP_ID, COPYRIGHT, MIME_TYPE, VERSION, translate

ICON = "app.icns"
#: `floor.py` holds every bundled binary to it.
OLDEST_MACOS = "13.0"
_SAVE_TYPE = f"{APP_ID}.save"


def info() -> dict[str, object]:
    file_type = translate("en", "file-type")
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without it, macOS tells Qt that the user speaks English, and its own dialogs do.
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": file_type,
                "CFBundleTypeIconFile": ICON,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_SAVE_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _SAVE_TYPE,
                "UTTypeDescription": file_type,
                "UTTypeIconFile": ICON,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [SUFFIX.removeprefix(".")],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def strings(language: str) -> bytes:
    """An InfoPlist.strings, in which a file type's name is looked up by its English."""
    return f'"{translate("en", "file-type")}" = "{translate(language, "file-type")}";\n'.encode(
        "utf-16"
    )
