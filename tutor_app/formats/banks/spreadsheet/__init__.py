"""Banks kept as tables: CSV, TSV, XLSX and ODS."""
