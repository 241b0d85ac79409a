"""Tables as people save them: as text, xlsx, xls, ods or kvtml. Cells go in and come out as text."""
