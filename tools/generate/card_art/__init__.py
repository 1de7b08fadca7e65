"""The deck, the cherries and the icon, drawn as the plain SVG that pygame can render."""
