"""HTML and MathML as our Markdown."""
