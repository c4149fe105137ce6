"""Workbooks made for tests. Each writer takes the rows of each sheet, by its name, and returns the file's bytes."""

import io
from datetime import date

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return _saved(book.save)


def xls(sheets):
    book = xlwt.Workbook()
    month_first = xlwt.easyxf(num_format_str="M/D/YY")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                style = month_first if isinstance(value, date) else xlwt.Style.default_style
                sheet.write(down, across, value, style)
    return _saved(book.save)


def ods(sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = Table(name=name)
        book.spreadsheet.addElement(sheet)
        for values in rows:
            row = TableRow()
            sheet.addElement(row)
            for value in values:
                row.addElement(_ods_cell(value))
    return _saved(book.write)


WRITERS = {"xlsx": xlsx, "xls": xls, "ods": ods}


def _ods_cell(value):
    if value is None:
        return TableCell()
    if isinstance(value, bool):
        return TableCell(valuetype="boolean", booleanvalue=str(value).lower())
    if isinstance(value, date):
        return TableCell(valuetype="date", datevalue=value.isoformat())
    if isinstance(value, str):
        return TableCell(valuetype="string", stringvalue=value)
    return TableCell(valuetype="float", value=value)


def _saved(save):
    content = io.BytesIO()
    save(content)
    return content.getvalue()
