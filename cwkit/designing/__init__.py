"""From a theme to filled grids: seats it, fills a designer's patterns, and keeps the best."""
