"""The text of each file that was sent, or that is inside a zip, one at a time."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from games.text import InputError, Phrase, decode

MAX_BYTES = 20 * 1024 * 1024
MAX_FILES = 5000
ZIP_START, ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
# A name that starts with a dot is hidden, but `./` and `../` are only steps in a path.
HIDDEN = re.compile(r"(^|[/\\])(\.(?!\.?[/\\])|__MACOSX)")
ARCHIVE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)

File = tuple[str, bytes]


def too_large() -> InputError:
    return InputError("That is over the limit of 20 MB, which also holds once a zip is unpacked.")


def too_many_files() -> InputError:
    return InputError("A zip can hold up to 5,000 files.")


def is_zip(data: bytes) -> bool:
    # `is_zipfile` looks at the end, which a download that was cut short has lost.
    return data.startswith(ZIP_START) or zipfile.is_zipfile(io.BytesIO(data))


def unzipped(data: bytes, room_left: int) -> list[File]:
    # Opening a zip builds its whole list. This allows for folders, and for a Mac's hidden files.
    if data.count(ZIP_ENTRY) > 4 * MAX_FILES:
        raise too_many_files()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if not member.is_dir() and not HIDDEN.search(member.filename)
        ]
        if len(members) > MAX_FILES:
            raise too_many_files()
        if sum(member.file_size for member in members) > room_left:
            raise too_large()
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise zipfile.BadZipFile
        # Read to the stated size and no further, whatever the data would really unpack to.
        return [
            (member.filename, archive.open(member).read(member.file_size)) for member in members
        ]


def text_of(content: bytes) -> str | Phrase:
    try:
        return str(decode(content))
    except InputError as error:
        return error.phrase


def texts_in(files: Iterable[File]) -> Iterator[tuple[str, str | Phrase]]:
    """Each file's name, with its text or the reason why it has none."""
    room_left = MAX_BYTES
    for name, data in files:
        if len(data) > room_left:
            raise too_large()
        try:
            members = unzipped(data, room_left) if is_zip(data) else [(name, data)]
        except InputError:
            raise
        except ARCHIVE_ERRORS:
            yield name, Phrase("This zip is damaged, locked, or packed in an unusual way.")
            continue
        room_left -= sum(len(content) for _, content in members)
        for member, content in members or [(name, b"")]:
            yield member, text_of(content)
