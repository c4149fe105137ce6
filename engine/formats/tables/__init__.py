"""CSV and TSV files as people save them: one reader, then one module for each kind of table."""
