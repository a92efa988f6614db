"""Tables that are laid out in another way, brought to one question a row."""

from dataclasses import replace
from itertools import pairwise

from tutor_app.formats.banks.collector import MAX_PARTS, MAX_QUESTIONS
from tutor_app.formats.banks.spreadsheet.finding import find_layout
from tutor_app.formats.banks.spreadsheet.headings import role_of
from tutor_app.formats.banks.spreadsheet.layout import SheetLayout
from tutor_app.formats.banks.spreadsheet.roles import Role
from tutor_app.formats.tables.reading import Row, text_table


def resplit(layout: SheetLayout) -> SheetLayout:
    """CSV that was pasted into a spreadsheet's first column has a whole row in each cell."""
    if len(layout.header) != 1:
        return layout
    cells = {layout.header_line: layout.header[0]} | {line: row[0] for line, row in layout.rows}
    if max(cells) > MAX_QUESTIONS:
        return layout
    lines = (cells.get(line, "") for line in range(1, max(cells) + 1))
    table = text_table("\n".join(lines), role_of)
    inner = find_layout(replace(table, sheet=layout.table.sheet))
    is_sure = inner.is_readable and (not inner.guesses or Role.CHOICE in inner.roles)
    return inner if is_sure else layout


def stacked(layout: SheetLayout) -> SheetLayout:
    """Lists that stand side by side under the same headings go one below the other."""
    header = layout.header
    first = next(filter(None, header), "")
    starts = [place for place, heading in enumerate(header) if heading == first]
    if not first or len(starts) < 2:
        return layout
    blocks = [slice(*ends) for ends in pairwise([*starts, len(header)])]
    headings = {tuple(filter(None, header[block])) for block in blocks}
    if len(headings) > 1 or len(headings.pop()) < 2:
        return layout
    rows = [(line, row[block]) for block in blocks for line, row in layout.rows]
    table = replace(layout.table, rows=iter([(layout.header_line, header[blocks[0]]), *rows]))
    return find_layout(table)


def folded(layout: SheetLayout) -> SheetLayout:
    """Where each choice has a row and a tick of its own, a question's rows become one."""
    if layout.roles.count(Role.CHOICE) != 1 or not layout.has_a_row_for_each_choice:
        return layout
    question, choice, tick = map(layout.roles.index, (Role.QUESTION, Role.CHOICE, Role.ANSWER))
    groups: list[list[Row]] = []
    for line, row in layout.rows:
        if not groups or row[question] not in ("", groups[-1][0][1][question]):
            groups.append([])
        groups[-1].append((line, row))
    most = max(map(len, groups))
    if most > MAX_PARTS or most * len(groups) > 50 * MAX_QUESTIONS:
        return layout
    kept = [place for place in range(len(layout.roles)) if place not in (choice, tick)]
    rows = []
    for group in groups:
        line, first = group[0]
        pairs = [row[place] for _, row in group for place in (choice, tick)]
        pairs += ["", ""] * (most - len(group))
        rows.append((line, [first[place] for place in kept] + pairs))
    header = [layout.header[place] for place in kept] + ["", ""] * most
    roles = [layout.roles[place] for place in kept] + [Role.CHOICE, Role.ANSWER] * most
    return replace(layout, header=header, rows=rows, roles=roles)
