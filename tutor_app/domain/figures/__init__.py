"""Number lines, bar models and coordinate grids, written in Markdown and drawn as SVG."""
