"""Rows and cells, from CSV and workbooks and back."""
