"""The smallest .xlsx and .ods files that hold given tabs."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

_OFFICE = "http://schemas.openxmlformats.org"


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def xlsx(tabs):
    """A tab is its rows, or the XML of its rows."""

    def cell(value):
        if isinstance(value, int | float):
            return f"<c><v>{value}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(str(value))}</t></is></c>'

    parts, listed, links = {}, "", ""
    for number, (name, rows) in enumerate(tabs.items(), 1):
        xml = rows if isinstance(rows, str) else "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        kind = f"{_OFFICE}/officeDocument/2006/relationships/worksheet"
        links += f'<Relationship Id="r{number}" Type="{kind}" Target="worksheets/{number}.xml"/>'
    namespace = f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships"'
    main = f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"'
    parts["_rels/.rels"] = f'<Relationships><Relationship Id="r" {main}/></Relationships>'
    parts["xl/workbook.xml"] = f"<workbook {namespace}><sheets>{listed}</sheets></workbook>"
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)


def ods(rows):
    def cell(value):
        if isinstance(value, date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"></table:table-cell>'
        if isinstance(value, int | float):
            return f'<table:table-cell office:value-type="float" office:value="{value}"></table:table-cell>'
        return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'

    xml = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": f'<office:body><table:table table:name="Games">{xml}</table:table></office:body>',
        }
    )
