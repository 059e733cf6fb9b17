"""A game in progress, with no screen: a typed line or a tap gives a Reply of plain data.

`opening` starts or opens a record, `table` changes it, `offer` says what may be entered next, and
`conversation` answers a line as it is typed at the prompt. Nothing here prints.
"""
