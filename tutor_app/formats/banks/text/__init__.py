"""Questions written as text: a document becomes lines, the lines items, the items problems."""
