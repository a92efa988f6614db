"""IMS QTI 1.2, 2.x and 3: single files and content packages."""
