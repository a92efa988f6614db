"""The cells of XLSX and ODS workbooks."""
