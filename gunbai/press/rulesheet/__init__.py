"""The rule sheet: a template gives Markdown, whose blocks are set in strips and flowed on pages."""
