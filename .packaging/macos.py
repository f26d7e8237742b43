"""Builds the application for macOS, in a disk image. It runs only on a Mac."""

import platform
from typing import Final

from building import BUILD, DIST, begin, emptied, finish, freeze, run
from product import BORROWED_ENDINGS, FILE_TYPES, IDENTIFIER, NAME, NOTICES, VERSION

IMAGE: Final = DIST / f"NovaTable-{VERSION}-macos-{platform.machine()}.dmg"
# SDL passes on a file that Finder opens as if it had been dropped on the window.
INFO: Final = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "To find your friends' tables, and let them find yours.",
    "NSBonjourServices": ["_novatable._tcp"],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": f"{IDENTIFIER}.{kind.key}",
            "UTTypeDescription": kind.description,
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": [kind.ending]},
        }
        for kind in FILE_TYPES
    ],
    "CFBundleDocumentTypes": [
        *(
            {
                "CFBundleTypeName": kind.description,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{IDENTIFIER}.{kind.key}"],
            }
            for kind in FILE_TYPES
        ),
        {
            "CFBundleTypeName": "Save, deck or map",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "CFBundleTypeExtensions": list(BORROWED_ENDINGS),
        },
    ],
}


def main() -> None:
    begin(__doc__, "hdiutil", "ditto")
    bundle, volume = freeze(), emptied(BUILD / "darwin/volume")
    run("ditto", bundle, volume / bundle.name)  # which keeps its links and its signature
    run("ditto", bundle / "Contents/Resources" / NOTICES, volume / NOTICES)
    (volume / "Applications").symlink_to("/Applications")
    details = "-format", "ULMO", "-volname", NAME, "-srcfolder", volume
    run("hdiutil", "create", "-ov", *details, IMAGE)
    finish(IMAGE)


if __name__ == "__main__":
    main()
