"""Responses that a browser saves as a file."""

import io
import re
from collections.abc import Iterable
from typing import IO

from django.http import FileResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from classrooms.files.text import tidy
from classrooms.files.writers import Table, write_csv, write_xlsx

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xml": "application/xml; charset=utf-8",
}
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def csv_download(table: Table, name: str, language: str) -> StreamingHttpResponse:
    chunks = write_csv(table, language)
    return _as_attachment(StreamingHttpResponse(chunks), name, "csv")


def xlsx_download(tables: Iterable[Table], name: str) -> StreamingHttpResponse:
    return download(write_xlsx(tables), name, "xlsx")


def download(content: bytes | IO[bytes], name: str, extension: str) -> StreamingHttpResponse:
    """`name` may be anything that a teacher typed. The response closes the file."""
    file = io.BytesIO(content) if isinstance(content, bytes) else content
    return _as_attachment(FileResponse(file), name, extension)


def safe_file_name(name: str, extension: str) -> str:
    stem = " ".join(re.sub(r'[<>:"/\\|?*%;]', " ", tidy(name)).split())[:80].strip(". ")
    if not stem or _WINDOWS_DEVICE.match(stem):
        stem = f"Carabas {stem}".strip()
    return f"{stem}.{extension}"


def _as_attachment(
    response: StreamingHttpResponse, name: str, extension: str
) -> StreamingHttpResponse:
    file_name = safe_file_name(name, extension)
    response["Content-Type"] = _CONTENT_TYPES[extension]
    response["Content-Disposition"] = content_disposition_header(True, file_name) or "attachment"
    response["Cache-Control"] = "private, no-store"
    return response
