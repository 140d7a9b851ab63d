import io
import zipfile

import openpyxl


def workbook(**sheets):
    """XLSX bytes. A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                if isinstance(value, tuple):
                    cell.value, cell.number_format = value
                else:
                    cell.value = value
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts, onto=None):
    if onto:
        with zipfile.ZipFile(io.BytesIO(onto)) as old:
            parts = {name: old.read(name) for name in old.namelist()} | parts
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()
