"""Each kind of document as styled lines."""
